// A task with follow-ups: each of the person's lines, with its own copy button and its own box for the reply.

import { $, fill, showNotices } from "/dom.js";

export const repliesOf = ({ earlierResponses = [], response }) => [...earlierResponses, response];
const isBlank = (reply) => !reply.trim();

export class Dialogue {
  #turns;

  // `field` names the answer in the store, and `copy` puts text on the clipboard.
  constructor(store, field, lines, copy) {
    Object.assign(this, { store, field, lines, copy });
    this.#turns = lines.map((line, index) => this.#build(line, index));
    $("turn-count").textContent = lines.length;
    $("turns").replaceChildren(...this.#turns.map((turn) => turn.item));
  }

  #build(line, index) {
    const item = $("turn").content.firstElementChild.cloneNode(true);
    const [title, text, button, copied, label, box, notices] =
      ["h2", ".line", "button", ".copied", "label", "textarea", "[aria-live]"].map((name) => item.querySelector(name));
    const number = index + 1;
    title.textContent = `Turn ${number} of ${this.lines.length} · ${index ? "in the same chat" : "in a fresh chat"}`;
    text.textContent = line;
    text.classList.toggle("long", line.length > 400);
    button.prepend(`Copy turn ${number} `);
    button.onclick = () => this.#copyLine(index);
    label.textContent = `The product's whole reply to turn ${number}`;
    label.htmlFor = box.id = `reply-${number}`;
    box.oninput = () => this.#replyChanged(index, box.value);
    return { item, button, copied, box, notices };
  }

  get #replies() {
    return repliesOf(this.store.get(this.field));
  }

  // The first turn without a reply, or -1 when every turn has one.
  get #due() {
    return this.#replies.findIndex(isBlank);
  }

  render(doubts) {
    this.#replies.forEach((reply, index) => {
      const { button, copied, box, notices } = this.#turns[index];
      fill(box, reply);
      if (!isBlank(reply)) copied.textContent = "";
      button.classList.toggle("primary", index === this.#due);
      button.querySelector("kbd").hidden = index !== this.#due;
      showNotices(notices, doubts.filter((doubt) => doubt.turn === index + 1).map((doubt) => doubt.message));
    });
  }

  // A half-finished dialogue opens where it was left.
  focus() {
    const { item, box } = this.#turns[Math.max(0, this.#due)];
    if (this.#due > 0) item.scrollIntoView({ block: "nearest" });
    box.focus({ preventScroll: true });
  }

  async copyNextLine() {
    if (this.#due >= 0) await this.#copyLine(this.#due);
  }

  async #copyLine(index) {
    if (!(await this.copy(this.lines[index]))) return;
    this.#turns.forEach(({ copied }, other) => (copied.textContent = other === index ? "Copied" : ""));
    const { item, box } = this.#turns[index];
    item.scrollIntoView({ block: "nearest" });
    box.focus();
    box.select();
  }

  #replyChanged(index, reply) {
    const replies = this.#replies;
    const wasBlank = isBlank(replies[index]);
    replies[index] = reply;
    const changes = { earlierResponses: replies.slice(0, -1), response: replies.at(-1) };
    if (wasBlank !== isBlank(reply)) {
      Object.assign(changes, { capturedAt: replies.every(isBlank) ? null : new Date().toISOString(), latencyMs: null });
      // A flagged dialogue is scored with its gaps, so a flag must not carry over to a gap it was not set for.
      if (isBlank(reply) || this.store.get(this.field).flag === "empty") changes.flag = null;
    }
    this.store.edit(this.field, changes);
  }
}
