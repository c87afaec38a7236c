// Small helpers for drawing. Text reaches the document only as text nodes and field values, never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// The server trims what it stores, which must not eat the space that is being typed.
export function fill(input, value) {
  if (input.value.trim() !== value.replace(/\r\n?/g, "\n").trim()) input.value = value;
}

// Unchanged notices are left in place, so that a screen reader does not read them again.
export function showNotices(container, messages) {
  if (container.textContent === messages.join("")) return;
  container.replaceChildren(...messages.map((text) => element("p", { className: "notice" }, text)));
}
