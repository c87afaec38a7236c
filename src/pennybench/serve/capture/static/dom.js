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

export const reveal = (node) => node?.scrollIntoView({ block: "nearest" });

// Unchanged notices are left in place, so that a screen reader does not read them again.
export function showNotices(container, messages) {
  if (container.textContent === messages.join("")) return;
  container.replaceChildren(...messages.map((text) => element("p", { className: "notice" }, text)));
  // Someone who is typing in another box must not have it scrolled away.
  const typingIn = document.activeElement.closest("textarea");
  if (messages.length) reveal(container);
  if (messages.length && typingIn?.value && typingIn.parentNode !== container.parentNode) reveal(typingIn);
}

// Shows the question, and folds away the prompt around it.
export function showLine(node, details, { shown, copied }) {
  Object.assign(node, { textContent: shown.trim(), scrollTop: 0 });
  node.classList.toggle("long", shown.length > 400);
  const [summary, whole] = details.children;
  Object.assign(details, { hidden: shown === copied, open: false });
  summary.textContent = `The whole prompt is copied: ${copied.length.toLocaleString("en-US")} characters`;
  whole.textContent = details.hidden ? "" : copied;
}
