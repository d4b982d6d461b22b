// The list of messages: keeping it as the server has it, and watching a reply being written.

import { events, fragment, parse } from "../http.js";

const scroller = document.querySelector(".scroller");
const messages = document.getElementById("messages");
const NEAR_END_PX = 120;

export const clone = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

export function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}

/** Make a change, and follow the end of the thread unless the person has scrolled away from it. */
export function following(change) {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  change();
  if (atEnd) scrollToEnd();
}

export function showDraft(question) {
  document.querySelector(".welcome")?.remove();
  document.getElementById("outcome").replaceChildren();
  if (question) {
    const asked = clone("asked");
    asked.querySelector("p").textContent = question;
    messages.append(asked);
  }
  messages.append(clone("answering"));
  scrollToEnd();
}

export function removeDrafts() {
  for (const draft of messages.querySelectorAll("[data-draft]")) draft.remove();
}

/** Remove a message and all that follow it, but for the drafts. */
export function removeFrom(message) {
  const all = [...messages.querySelectorAll(":scope > :not([data-draft])")];
  for (const each of all.slice(all.indexOf(message))) each.remove();
}

/** Show a reply as it is written. Gives the error with which it ended, if any. */
export async function watch(reply) {
  const draft = messages.lastElementChild;
  for await (const [name, data] of events(reply)) {
    if (name === "end") return data.error;
    following(() => {
      draft.querySelector(".prose").replaceChildren(parse(data.html));
      draft.querySelector(".step").hidden = !data.step && Boolean(data.html);
      if (data.step) draft.querySelector(".step > :last-child").textContent = data.step;
    });
  }
}

/** Take what is new from the session's page. Messages already shown keep their state. */
export async function catchUp(url) {
  const page = await fragment(url);
  document.title = page.querySelector("title").textContent;
  for (const id of ["session-list", "chat-header"]) {
    document.getElementById(id).replaceWith(page.getElementById(id));
  }
  const position = scroller.scrollTop;
  following(() => {
    removeDrafts();
    // Editing a message in another tab removes it and those after it.
    while (messages.lastElementChild && !page.getElementById(messages.lastElementChild.id)) {
      messages.lastElementChild.remove();
    }
    if (!messages.childElementCount) document.getElementById("earlier").replaceWith(page.getElementById("earlier"));
    const all = [...page.getElementById("messages").children];
    messages.append(...all.filter((message) => !document.getElementById(message.id)));
    document.getElementById("outcome").replaceWith(page.getElementById("outcome"));
  });
  // Tables and charts arrive at once, and must not push the start of their reply out of sight.
  const start = (messages.lastElementChild?.offsetTop ?? 0) - NEAR_END_PX;
  scroller.scrollTop = Math.min(scroller.scrollTop, Math.max(position, start));
  if (document.querySelector("#outcome .banner")) scrollToEnd();
}

export async function showEarlier(url) {
  const page = await fragment(url);
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  messages.prepend(...page.getElementById("messages").children);
  document.getElementById("earlier").replaceWith(page.getElementById("earlier"));
  scroller.scrollTop = scroller.scrollHeight - fromEnd;
  scroller.focus();
}
