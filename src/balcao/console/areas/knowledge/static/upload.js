// Sends the dropped or chosen files one at a time, each with its own progress bar.

import { onDrop, refresh, toast } from "../console.js";
import { headers, messageOf, parse, request } from "../http.js";

const LONGEST_NAME = 120;
const LONGEST_QUERY = 200;
const zone = document.querySelector(".dropzone");
const picker = zone.querySelector("input");
const list = document.getElementById("uploads");
let queue = Promise.resolve();

function send(fields, bar) {
  const form = new FormData();
  form.append("customer_id", document.documentElement.dataset.store);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest(); // Only this reports the progress of an upload.
    call.open("POST", "/api/v1/ai/knowledge/upload");
    for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
    call.responseType = "json";
    call.upload.onprogress = (event) => (bar.value = event.loaded / event.total);
    call.onloadend = () => {
      if ([200, 201].includes(call.status)) resolve(call.response.data);
      else reject(new Error(messageOf(call.response, call.status)));
    };
    call.send(form);
  });
}

/** With no `choice`, a file that has a document's name waits for one: it may be its new edition. */
async function upload(file, row, choice) {
  if (file.size > zone.dataset.maxBytes) throw new Error(zone.dataset.tooLarge);
  const name = [...file.name].slice(0, LONGEST_NAME).join("");
  const query = new URLSearchParams({ name: [...file.name].slice(0, LONGEST_QUERY).join("") });
  const namesake = await (await request(`/knowledge/namesake?${query}`)).json();
  const bar = row.querySelector("progress");
  bar.hidden = Boolean(namesake && !choice);
  row.querySelector("[data-choice]").hidden = !bar.hidden;
  if (bar.hidden) return row.querySelector("[data-choice] p").replaceChildren(parse(namesake.question));
  const { source_id, expected_revision } = namesake ?? {};
  const target = choice === "replace" && namesake ? { source_id, expected_revision } : { name };
  const source = await send({ file, ...target }, bar);
  toast(await (await request(`/knowledge/sources/${source.id}/outcome`)).json());
  await refresh(document.getElementById("sources"), "/knowledge").catch((error) => toast(error.message));
  row.remove();
}

function enqueue(file, row, choice) {
  queue = queue.then(() => upload(file, row, choice)).catch((error) => {
    row.querySelector("progress").hidden = true;
    row.querySelector("[role=alert]").textContent = error.message;
  });
}

function add(files) {
  for (const file of files) {
    const row = document.getElementById("upload").content.firstElementChild.cloneNode(true);
    row.querySelector("strong").textContent = row.querySelector("progress").ariaLabel = file.name;
    for (const button of row.querySelectorAll("button")) {
      button.addEventListener("click", () => {
        row.querySelector("[data-choice]").hidden = true;
        if (button.value) enqueue(file, row, button.value);
        else row.remove();
      });
    }
    list.append(row);
    enqueue(file, row);
  }
}

picker.addEventListener("change", () => {
  add([...picker.files]);
  picker.value = "";
});

onDrop(add);
