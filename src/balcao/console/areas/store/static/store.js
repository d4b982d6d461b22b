import { on, onDrop } from "../console.js";

function importAtOnce(form) {
  const zone = form.querySelector(".dropzone");
  const picker = zone.querySelector("input");

  function send() {
    const [file] = picker.files;
    const tooLarge = file?.size > zone.dataset.maxBytes;
    document.getElementById("refusal").textContent = tooLarge ? zone.dataset.tooLarge : "";
    if (file && !tooLarge && form.reportValidity()) form.requestSubmit();
    else picker.value = "";
  }

  picker.addEventListener("change", send);
  onDrop((files) => {
    if (files.length > 1) {
      document.getElementById("refusal").textContent = zone.dataset.onlyOne;
      return;
    }
    picker.files = files;
    send();
  });
}

document.querySelectorAll("[data-import]").forEach(importAtOnce);

// Each kind of sheet has fields of its own to offer.
on("change", "[data-import-preview] [name^=kind-is]", (select) => select.form.requestSubmit());
