// What the reviewer selects in the conversation becomes the passage to hide.

const transcript = document.getElementById("transcript");
const field = document.querySelector("[name=passages]");

document.addEventListener("selectionchange", () => {
  const selection = document.getSelection();
  const inside = transcript.contains(selection.anchorNode) && transcript.contains(selection.focusNode);
  if (field && inside && !selection.isCollapsed) field.value = selection.toString().trim();
});
