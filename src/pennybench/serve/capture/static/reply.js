// The box for one reply, and what a paste into it does.

import { element, fill, reveal, showNotices } from "/dom.js";

export const repliesOf = ({ earlierResponses = [], response }) => [...earlierResponses, response];
export const isBlank = (text) => !text.trim();
const outcomeName = (flag) => `"${document.querySelector(`#flag [value=${flag}]`)?.textContent ?? flag}"`;

export class ReplyBox {
  #pasted = null; // the text that the browser is about to paste or drop
  #replacing = false; // whether the coming input leaves none of the old text
  #liftedFlag = null;

  // `answer` is { store, field, questions, doubts() }, and `timesFor` gives the times of a new reply.
  // `notices` shows the server's warnings, and `remarks` what the page itself did.
  constructor(answer, turn, { box, notices, remarks }, timesFor) {
    Object.assign(this, answer, { turn, box, notices, remarks, timesFor });
    box.value = "";
    box.onbeforeinput = (event) => this.#beforeInput(event);
    box.oninput = () => this.#changed();
    remarks.replaceChildren();
  }

  get text() {
    return repliesOf(this.store.get(this.field))[this.turn - 1];
  }

  get #ownDoubts() {
    return this.doubts().filter((doubt) => (doubt.turn ?? 1) === this.turn);
  }

  // A warning is about the stored text, which the box may be ahead of.
  get #currentDoubts() {
    const stored = repliesOf(this.store.fields[this.field])[this.turn - 1];
    return stored.trim() === this.text.trim() ? this.#ownDoubts : [];
  }

  get #holdsAQuestion() {
    return this.questions.includes(this.text) || this.#currentDoubts.some(({ kind }) => kind === "question_pasted");
  }

  get isDue() {
    return isBlank(this.text) || this.#holdsAQuestion;
  }

  render(otherMessages = []) {
    fill(this.box, this.text);
    const isStuck = this.store.isStuck(this.field);
    const messages = (isStuck ? this.#currentDoubts : this.#ownDoubts).map((doubt) => doubt.message);
    if (isStuck && !messages.length && this.#holdsAQuestion) {
      messages.push("This was meant for the product. Copy its answer, and paste it over this.");
    }
    showNotices(this.notices, [...messages, ...otherMessages]);
  }

  #beforeInput(event) {
    const { value, selectionStart, selectionEnd } = this.box;
    const isDrop = event.inputType === "insertFromDrop";
    const pasted = isDrop || event.inputType === "insertFromPaste" ? (event.data ?? "").replace(/\r\n?/g, "\n") : "";
    this.remarks.replaceChildren();
    this.#pasted = isBlank(pasted) ? null : pasted;
    this.#replacing = isBlank(isDrop ? value : value.slice(0, selectionStart) + value.slice(selectionEnd));
    if (!this.#pasted || isBlank(value)) return;

    const holdsAQuestion = this.#holdsAQuestion;
    const replace = () => this.#set(pasted, true);
    if (this.questions.includes(pasted) && !holdsAQuestion) {
      event.preventDefault();
      this.#remark("That was meant for the product, so the answer was left as it was.", "Paste it anyway", replace);
    } else if (this.#replacing) {
      return;
    } else if (holdsAQuestion || pasted.trim().startsWith(value.trim())) {
      event.preventDefault();
      replace();
    } else if (selectionStart !== selectionEnd && !isDrop) {
      return; // the person chose what to replace
    } else if (this.#currentDoubts.length) {
      event.preventDefault();
      replace();
      const keepBoth = () => this.#set(`${value.trimEnd()}\n\n${pasted.trimStart()}`, false);
      this.#remark("The paste replaced the text that had a warning.", "Keep both", keepBoth);
    } else {
      this.#remark("The paste was added to the text that was there.", "Keep only the paste", replace);
    }
  }

  #set(text, replacing) {
    this.box.value = text;
    this.#replacing = replacing;
    this.#changed();
  }

  // Only text that replaces all of the old is a new reply. Touching one up keeps its times.
  #changed() {
    const answer = this.store.get(this.field);
    const replies = repliesOf(answer).with(this.turn - 1, this.box.value);
    const changes = { response: replies.at(-1), flag: this.#flagAfter(answer.flag) };
    if (answer.earlierResponses) changes.earlierResponses = replies.slice(0, -1);
    if (replies.every(isBlank)) Object.assign(changes, { capturedAt: null, latencyMs: null });
    else if (this.#replacing) Object.assign(changes, this.timesFor(this.box.value, Boolean(this.#pasted)));
    this.store.edit(this.field, changes);
  }

  // A flagged answer is scored with its gaps, so a flag is lifted while a box that it was set for is empty.
  #flagAfter(flag) {
    const [wasBlank, isNowBlank] = [this.text, this.box.value].map(isBlank);
    if (wasBlank === isNowBlank) return flag;
    if (isNowBlank) {
      this.#liftedFlag = flag;
      if (flag) this.#remark(`The outcome ${outcomeName(flag)} is off until you paste here or choose it again.`);
      return null;
    }
    if (flag !== "empty") return flag ?? this.#liftedFlag;
    this.#remark(`The outcome is no longer ${outcomeName(flag)}.`);
    return null;
  }

  #remark(text, label, action) {
    const onclick = () => {
      this.remarks.replaceChildren();
      this.box.focus();
      action();
    };
    const button = label ? [" ", element("button", { className: "small", onclick }, label)] : [];
    this.remarks.append(element("p", { className: "notice remark" }, text, ...button));
    reveal(this.remarks);
  }
}
