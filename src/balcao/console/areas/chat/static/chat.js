import { on, onDrop } from "../console.js";
import { fragment, request } from "../http.js";
import { attach, attached, detach } from "./attachment.js";
import * as thread from "./thread.js";

const POLL_MS = 1000;
const composer = document.getElementById("composer");
const field = composer.elements.content;
const picker = composer.querySelector("[type=file]");
const problem = document.getElementById("problem");
const hasKeyboard = matchMedia("(pointer: fine)").matches;
const continued = new Set();
let session = document.querySelector(".chat").dataset.session;
let busy = false;
let ended = Promise.resolve();

function report(message) {
  problem.textContent = message ?? "";
  problem.hidden = !message;
}

const reporting = (work) => (...values) => work(...values).catch((error) => report(error.message));

/** Run one turn, then show the thread as it was saved, waiting for it if the stream broke. */
async function run(work) {
  busy = composer.querySelector("[data-send]").hidden = true;
  composer.querySelector("[data-stop]").hidden = false;
  report(null);
  try {
    report(await work().catch((error) => error.message));
    while (session) {
      await thread.catchUp(`/chat/${session}`);
      if (!document.querySelector("[data-busy]")) break;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } catch (error) {
    report(error.message);
  }
  thread.removeDrafts();
  busy = composer.querySelector("[data-send]").hidden = false;
  composer.querySelector("[data-stop]").hidden = true;
  continueAfterChanges();
}

function turn(work) {
  if (busy) report(composer.dataset.wait);
  else ended = run(work);
  return ended;
}

const stop = () => request(`/chat/${session}/stop`, { json: {} });

async function openSession() {
  const reply = await request("/api/v1/admin/intelligence/sessions", { json: {} });
  session = (await reply.json()).id;
  history.replaceState(null, "", `/chat/${session}`);
}

/** `accepted` runs once the server has the message. Until then, what was typed stays in place. */
function ask(content, { replaces, accepted } = {}) {
  return turn(async () => {
    thread.showDraft(content);
    // A message that is sent again keeps its own file, and the new one waits for the next.
    const takesFile = !replaces?.querySelector("[data-attached]");
    const json = { content, replaces: replaces?.dataset.id, ...(takesFile && (await attached())) };
    if (!session) await openSession();
    const reply = await request(`/chat/${session}/send`, { json });
    if (replaces) thread.removeFrom(replaces);
    if (takesFile) detach();
    accepted?.();
    return thread.watch(reply);
  });
}

/** A request such as "…and then tell me how many are left" goes on once its change is applied. */
function continueAfterChanges() {
  const cards = [...document.querySelectorAll("[data-follow-up]")];
  const card = cards.find((each) => !continued.has(each.id));
  if (busy || !card) return;
  continued.add(card.id);
  goOn();
}

function goOn() {
  turn(async () => {
    const reply = await request(`/chat/${session}/continue`, { json: {} });
    if (reply.status === 204) return;
    thread.showDraft();
    return thread.watch(reply);
  });
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = field.value;
  if (typed.trim()) ask(typed, { accepted: () => (field.value = field.value.replace(typed, "")) });
});

on("keydown", "#composer textarea, .editor textarea", (textarea, event) => {
  if (event.key === "Escape" && textarea !== field) textarea.form.reset();
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !hasKeyboard) return;
  event.preventDefault();
  textarea.form.requestSubmit();
});

on("click", "[data-shortcut]", (button) => {
  composer.querySelector(".menu").open = false;
  if (hasKeyboard) field.focus();
  ask(button.textContent);
});

on("click", "[data-edit]", (button) => {
  const message = button.closest(".message");
  const editor = thread.clone("editor");
  editor.elements.content.value = message.querySelector("[data-text]").textContent;
  editor.addEventListener("reset", () => {
    editor.remove();
    button.focus();
  });
  editor.addEventListener("submit", reporting(async (event) => {
    event.preventDefault();
    if (editor.ariaBusy) return;
    editor.ariaBusy = "true";
    try {
      while (busy) await stop().then(() => ended);
      await ask(editor.elements.content.value, { replaces: message, accepted: () => field.focus() });
    } finally {
      editor.ariaBusy = null;
    }
  }));
  message.append(editor);
  editor.elements.content.focus();
});

on("click", "[data-retry]", () => {
  const last = [...document.querySelectorAll(".message.mine")].at(-1);
  ask(last.querySelector("[data-text]").textContent, { replaces: last });
});

on("click", "[data-continue]", goOn);
on("click", "[data-stop]", reporting(stop));
on("click", "[data-earlier]", reporting((button) => thread.showEarlier(button.dataset.earlier)));

on("click", "[data-citation]", reporting(async (button) => {
  const dialog = document.getElementById("passage");
  dialog.querySelector(".stack").replaceChildren(await fragment(button.dataset.citation));
  dialog.showModal();
}));

on("submit", "[data-card] form:not([data-download])", reporting(async (form, event) => {
  event.preventDefault();
  const card = form.closest("[data-card]");
  if (card.ariaBusy) return;
  card.ariaBusy = "true";
  try {
    const fresh = (await fragment(form.action, { form: new FormData(form) })).firstElementChild;
    thread.following(() => card.replaceWith(fresh));
    fresh.focus({ preventScroll: true });
  } finally {
    card.ariaBusy = null;
  }
  continueAfterChanges();
}));
on("refreshed", "[data-card]", continueAfterChanges);

const attachFirst = reporting(async (files) => {
  report(files.length > 1 ? composer.dataset.oneFile : null);
  if (files.length) await attach(files[0]);
});
on("click", "[data-attach]", () => picker.click());
picker.addEventListener("change", () => {
  attachFirst([...picker.files]);
  picker.value = "";
});
field.addEventListener("paste", ({ clipboardData }) => {
  // Spreadsheets put a picture of the copied cells beside their text.
  if (!clipboardData.types.includes("text/plain")) attachFirst(clipboardData.files);
});
onDrop(attachFirst);

if (session) thread.scrollToEnd();
if (hasKeyboard && !document.querySelector("dialog[open]")) field.focus();
if (document.querySelector("[data-busy]")) turn(async () => null);
else continueAfterChanges();
