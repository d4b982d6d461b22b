// The question may hold a shopper's words, so it stays out of the address. The page's entry in the
// history keeps it instead, and Back runs the search again.

import { toast } from "../console.js";
import { fragment } from "../http.js";

const FIELDS = ["query", "source_id", "percent", "top_k"];
const form = document.getElementById("form-knowledge-search");
const results = document.getElementById("results");

if (results.childElementCount) {
  history.replaceState(FIELDS.map((name) => [name, form.elements[name].value]), "");
} else if (history.state) {
  for (const [name, value] of history.state) form.elements[name].value = value;
  fragment(form.action, { form: new FormData(form) })
    .then((page) => results.replaceWith(page.getElementById("results")))
    .catch((error) => toast(error.message));
}
