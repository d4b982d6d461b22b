// Reads the rule back, and finds what already breaks it, as its fields change.

import { toast } from "../console.js";
import { fragment } from "../http.js";

const PAUSE_MS = 350;
const form = document.querySelector("form[data-preview]");
const preview = document.getElementById("preview");
let timer, underWay;

async function update() {
  underWay?.abort();
  const { signal } = (underWay = new AbortController());
  try {
    preview.replaceChildren(await fragment(form.dataset.preview, { form: new FormData(form), signal }));
  } catch (error) {
    if (!signal.aborted) toast(error.message);
  }
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(update, PAUSE_MS);
});
if (form.elements.expected_revision || form.querySelector("[data-errors]")) update();
