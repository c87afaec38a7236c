// The texts that the page copies for the person to send.

const squeezed = (text) => text.replace(/\s+/g, "");

export class Questions {
  #state;
  #starts;
  #lines;

  constructor(state) {
    this.#state = state;
    this.#starts = state.starts.map(squeezed);
    const asked = Object.values(state.questions).flatMap(({ shown, followUps }) => [shown, ...followUps]);
    const memories = state.households.flatMap((one) => [...one.memories, one.memories.join("\n")]);
    this.#lines = new Set([...asked, ...memories].map(squeezed).filter(Boolean));
  }

  // For each turn, what is `copied` and what is `shown`. They differ where a prompt wraps the question.
  linesOf(task) {
    const { start, end, shown, followUps } = this.#state.questions[task];
    const first = { copied: this.#state.starts[start] + end, shown };
    return [first, ...followUps.map((line) => ({ copied: line, shown: line }))];
  }

  // Whether the text is one of them. The server's check is wider, but a quick hand does not wait for it.
  includes(text) {
    const pasted = squeezed(text);
    const isPrompt = ({ start, end }) =>
      pasted.startsWith(this.#starts[start]) && pasted.slice(this.#starts[start].length) === squeezed(end);
    return this.#lines.has(pasted) || Object.values(this.#state.questions).some(isPrompt);
  }
}
