// The pieces that the chat is drawn from.

const ICONS = {
  chat: "M4 5h16v11H10l-6 4z",
  close: "M6 6l12 12M18 6L6 18",
  thumb: "M3 11h4v10H3zM7 11l4-8c2 0 3 1 3 3v3h5a2 2 0 0 1 2 2l-2 8a2 2 0 0 1-2 2H7",
  photo: "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7",
  send: "M12 19V5M6 11l6-6 6 6",
};

// Children that are strings become text nodes, so no text is ever parsed as markup.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function iconButton(icon, label, attributes = {}) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[icon]);
  svg.append(path);
  return element("button", { type: "button", "aria-label": label, ...attributes }, svg);
}

// Only addresses on the shop's own site become links. An amount stays on one line.
function linked(text) {
  return text.replaceAll("R$ ", "R$\u00a0").split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/).map((part, index) =>
    index % 2 && part.startsWith(`${location.origin}/`) ? element("a", { href: part }, part) : part,
  );
}

// A card's addresses come from the store's catalogue, and never from a model.
function card({ name, price, was, in_stock, image_url, link }, texts) {
  const note = in_stock ? was && `${texts.was} ${was}` : texts.sold_out;
  const parts = [element("span", {}, element("strong", {}, name), price, element("small", {}, note || ""))];
  if (image_url) {
    parts.unshift(element("img", { referrerpolicy: "no-referrer", loading: "lazy", alt: "", src: image_url }));
    parts[0].onerror = (event) => event.target.remove();
  }
  const body = link ? element("a", { class: "card", href: link }, ...parts) : element("div", { class: "card" }, ...parts);
  return element("li", {}, body);
}

// A canvas passes any content policy, and what is drawn on it has lost its place and camera.
async function drawn(file, longestSide) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = element("canvas", { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return canvas;
}
