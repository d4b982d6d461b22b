// The file that goes with the next message. The server reads it as soon as it is chosen.

import { request } from "../http.js";

const chip = document.getElementById("attachment");
let reading = null;

export function detach() {
  reading = null;
  chip.hidden = true;
}

export async function attach(file) {
  const form = new FormData();
  form.append("file", file);
  const mine = request("/api/v1/admin/intelligence/attachments", { form }).then((reply) => reply.json());
  reading = mine;
  chip.querySelector(".truncate").textContent = file.name;
  chip.hidden = chip.querySelector(".spinner").hidden = false;
  try {
    await mine;
    if (reading === mine) chip.querySelector(".spinner").hidden = true;
  } catch (error) {
    if (reading === mine) detach();
    throw error;
  }
}

/** The fields that it adds to a message, once it has been read. */
export const attached = async () => (await reading) ?? {};

chip.querySelector("button").addEventListener("click", detach);
