// What every page can ask for with a data attribute.

import { fragment, request } from "./http.js";

const TOAST_MS = 6000;
const READING_MS_A_CHARACTER = 100;
const REFRESH_MS = 1000;
const COUNT_MS = { urgent: 3000, other: 20_000 };

export function toast(text) {
  const note = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  document.querySelector(".toasts").replaceChildren(note);
  setTimeout(() => note.remove(), Math.max(TOAST_MS, text.length * READING_MS_A_CHARACTER));
}

/** Listen for an event on whatever matches `selector`, now or later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

/** Take files dropped anywhere: the browser would otherwise leave the page to show them. */
export function onDrop(handle) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.querySelector(".dropzone")?.classList.toggle("dragging", type === "dragover");
      if (type === "drop") handle(event.dataTransfer.files);
    });
  }
}

/** Replace an element with its namesake at `url`. */
export async function refresh(element, url, page = fragment(url)) {
  const fresh = (await page).getElementById(element.id);
  if (!fresh) return element.remove();
  if (fresh.isEqualNode(element)) return;
  const focused = element.contains(document.activeElement) && document.activeElement.textContent;
  element.replaceWith(fresh);
  [...fresh.querySelectorAll("a, button")].find((each) => each.textContent === focused)?.focus();
  fresh.dispatchEvent(new Event("refreshed", { bubbles: true }));
}

// An element with an id and data-refresh="<address>" is fetched again until it loses the attribute.
async function refreshAll() {
  const pages = {}; // Elements with one address share a request.
  for (const element of document.hidden ? [] : document.querySelectorAll("[data-refresh]")) {
    if (element.querySelector(".menu[open], dialog[open]")) continue;
    const url = element.dataset.refresh;
    await refresh(element, url, (pages[url] ??= fragment(url))).catch((error) => {
      if (error.status < 500) delete element.dataset.refresh;
      toast(error.message);
    });
  }
  setTimeout(refreshAll, REFRESH_MS);
}

// The menu says how much waits in each area, so that a shopper's call for a person is seen anywhere.
// An urgent count is also kept in the title, for a tab that is in the background.
async function count(badge) {
  const { count: url, urgent } = badge.dataset;
  try {
    if (urgent || !document.hidden) {
      const waiting = await (await request(url)).json();
      for (const each of document.querySelectorAll(`[data-count="${url}"]`)) each.textContent = waiting;
      if (urgent) document.title = document.title.replace(/^(\(\d+\+?\) )?/, waiting && `(${waiting}) `);
    }
  } catch (error) {
    if (error.status < 500) return;
  }
  setTimeout(count, COUNT_MS[urgent ? "urgent" : "other"], badge);
}

function askFirst(form, button) {
  const dialog = document.getElementById("confirm");
  const yes = dialog.querySelector("[value=yes]");
  dialog.querySelector("p").textContent = form.dataset.confirm;
  yes.textContent = button.textContent;
  yes.className = `button ${button.matches(".critical") ? "critical" : "primary"}`;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (!dialog.returnValue) return;
    form.setAttribute("aria-busy", "true");
    form.submit();
  };
  dialog.showModal();
}

// On the window, so that a page's own handlers come first.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.matches("[aria-busy]")) return event.preventDefault();
  if (!form.dataset.confirm) return form.setAttribute("aria-busy", "true");
  event.preventDefault();
  askFirst(form, event.submitter);
});

// The second click of a double one would land on whatever took the button's place: Stop, or Undo.
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", ignoreSecondClick, { capture: true });

function freeForms() {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.removeAttribute("aria-busy");
}
addEventListener("pageshow", freeForms);

function holdsUnsavedWriting(form) {
  if (form.matches("[aria-busy]") || !form.querySelector("textarea")?.offsetParent) return false;
  const edited = (field) => field.value !== field.defaultValue || field.checked !== field.defaultChecked;
  return form.querySelector("[data-errors]") || [...form.querySelectorAll("input, textarea")].some(edited);
}

addEventListener("beforeunload", (event) => {
  if (![...document.forms].some(holdsUnsavedWriting)) return;
  event.preventDefault();
  freeForms(); // The person may choose to stay.
});

// The answer to a form takes its page's address, so that Back and Reload never send it again.
const { address } = document.documentElement.dataset;
if (address) history.replaceState(null, "", address);

// The link back to a list returns to the search and the page that were left, in this store.
const listKey = (path) => `list ${document.documentElement.dataset.store} ${path}`;
if (document.querySelector(".toolbar, .pager")) sessionStorage.setItem(listKey(location.pathname), location.search);
for (const link of document.querySelectorAll("a.back")) {
  link.search ||= sessionStorage.getItem(listKey(link.pathname)) ?? "";
}

on("click", "[data-open]", (button) => document.getElementById(button.dataset.open).showModal());
on("click", "[data-close]", (button) => button.closest("dialog").close());
on("click", "[data-back]", () => history.back());

on("click", "[data-copy]", async (button) => {
  const text = button.previousElementSibling;
  getSelection().selectAllChildren(text);
  if (!navigator.clipboard) return; // Only on HTTPS or loopback. The text is left selected.
  await navigator.clipboard.writeText(text.textContent);
  toast(button.dataset.copy);
});

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
});

on("keydown", ".menu[open]", (menu, event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

// A download leaves the page where it is, so its form must be able to go again.
on("submit", "[data-download]", (form) => setTimeout(() => form.removeAttribute("aria-busy"), 1500));

// data-when="kind=rule|fact" shows a part of a form only while that field has one of those values.
function showRelevantFields() {
  for (const part of document.querySelectorAll("[data-when]")) {
    const [name, values] = part.dataset.when.split("=");
    part.hidden = !values.split("|").includes(part.closest("form").elements[name].value);
  }
}
document.addEventListener("change", showRelevantFields);
addEventListener("pageshow", showRelevantFields); // Going back puts the earlier choices in silently.
showRelevantFields();

const errors = document.querySelector("[data-errors]");
errors?.closest("dialog")?.showModal();
errors?.focus();
const flash = document.querySelector(".toast");
if (flash) toast(flash.textContent); // Said again, since screen readers announce only changes.
for (const tab of document.querySelectorAll(":is(.tabs, .filters) [aria-current]")) {
  tab.parentElement.scrollTo(tab.offsetLeft - innerWidth / 3, 0);
}
document.querySelectorAll(".sidebar [data-count]").forEach(count);
setTimeout(refreshAll, REFRESH_MS);
