import { on } from "../console.js";

on("keydown", "textarea[data-enter-sends]", (field, event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  field.form.requestSubmit();
});

// A conversation opens at its end.
document.querySelector("[data-end]")?.scrollIntoView({ block: "nearest" });
