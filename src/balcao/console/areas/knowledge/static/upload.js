// Sends the dropped or chosen files one at a time, each with its own progress bar.

import { onDrop, refresh, toast } from "../console.js";
import { headers, messageOf } from "../http.js";

const LONGEST_NAME = 120;
const zone = document.querySelector(".dropzone");
const picker = zone.querySelector("input");
const list = document.getElementById("uploads");
let queue = Promise.resolve();

function send(file, bar) {
  const form = new FormData();
  form.append("customer_id", document.documentElement.dataset.store);
  form.append("name", [...file.name].slice(0, LONGEST_NAME).join(""));
  form.append("file", file);
  return new Promise((resolve) => {
    const call = new XMLHttpRequest(); // Only this reports the progress of an upload.
    call.open("POST", "/api/v1/ai/knowledge/upload");
    for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
    call.responseType = "json";
    call.upload.onprogress = (event) => (bar.value = event.loaded / event.total);
    call.onloadend = () => resolve(call.status === 201 ? null : messageOf(call.response));
    call.send(form);
  });
}

async function upload(file, row) {
  const bar = row.querySelector("progress");
  const failure = file.size > zone.dataset.maxBytes ? zone.dataset.tooLarge : await send(file, bar);
  if (failure) {
    bar.remove();
    row.querySelector("[role=alert]").textContent = failure;
    return;
  }
  await refresh(document.getElementById("sources"), "/knowledge").catch((error) => toast(error.message));
  row.remove();
}

function add(files) {
  for (const file of files) {
    const row = document.getElementById("upload").content.firstElementChild.cloneNode(true);
    row.querySelector("strong").textContent = row.querySelector("progress").ariaLabel = file.name;
    list.append(row);
    queue = queue.then(() => upload(file, row));
  }
}

picker.addEventListener("change", () => {
  add([...picker.files]);
  picker.value = "";
});

onDrop(add);
