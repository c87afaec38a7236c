// A task with follow-ups: each of the person's lines, with its own copy button and its own box for the reply.

import { $, reveal, showLine } from "/dom.js";
import { ReplyBox } from "/reply.js";

const untimed = () => ({ capturedAt: new Date().toISOString(), latencyMs: null });

export class Dialogue {
  #turns;

  // `answer` is what a ReplyBox needs, and `copy` puts text on the clipboard.
  constructor(answer, lines, copy) {
    Object.assign(this, { answer, lines, copy });
    this.#turns = lines.map((line, index) => this.#build(line, index));
    $("turn-count").textContent = lines.length;
    $("turns").replaceChildren(...this.#turns.map((turn) => turn.item));
  }

  #build(line, index) {
    const item = $("turn").content.firstElementChild.cloneNode(true);
    const parts = ["h2", ".line", "details", "button", ".copied", "label", "textarea", ".doubts", ".remarks"];
    const [title, text, prompt, button, copied, label, box, notices, remarks] = parts.map((one) => item.querySelector(one));
    const number = index + 1;
    title.textContent = `Turn ${number} of ${this.lines.length} · ${index ? "in the same chat" : "in a fresh chat"}`;
    showLine(text, prompt, line);
    button.prepend(`Copy turn ${number} `);
    button.onclick = () => this.#copyLine(index);
    label.textContent = `The product's whole reply to turn ${number}`;
    label.htmlFor = box.id = `reply-${number}`;
    return { item, button, copied, box, reply: new ReplyBox(this.answer, number, { box, notices, remarks }, untimed) };
  }

  // The first turn without a real reply, or -1 when every turn has one.
  get #due() {
    return this.#turns.findIndex(({ reply }) => reply.isDue);
  }

  render() {
    const due = this.#due;
    this.#turns.forEach(({ button, copied, reply }, index) => {
      reply.render();
      if (!reply.isDue) copied.textContent = "";
      button.classList.toggle("primary", index === due);
      button.querySelector("kbd").hidden = index !== due;
    });
  }

  // A half-finished dialogue opens where it was left.
  focus() {
    const { item, box } = this.#turns[Math.max(0, this.#due)];
    if (this.#due > 0) reveal(item);
    box.focus({ preventScroll: true });
  }

  async copyNextLine() {
    if (this.#due >= 0) await this.#copyLine(this.#due);
  }

  async #copyLine(index) {
    if (!(await this.copy(this.lines[index].copied))) return;
    this.#turns.forEach(({ copied }, other) => (copied.textContent = other === index ? "Copied" : ""));
    const { item, box } = this.#turns[index];
    reveal(item);
    box.focus();
    box.select();
  }
}
