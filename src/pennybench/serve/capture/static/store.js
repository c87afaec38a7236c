// Edits that the run does not hold yet. Each stays in localStorage until the server confirms it.

const RETRY_MS = 1500;
const TIMEOUT_MS = 10000;

export async function request(path, body) {
  const sending = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body, (_, value) => value?.toWellFormed?.() ?? value),
  };
  let response, result;
  try {
    response = await fetch(path, { ...sending, signal: AbortSignal.timeout(TIMEOUT_MS) });
    result = await response.json();
  } catch {
    throw new Error("The server does not answer. Start pennybench capture again.");
  }
  if (!response.ok) throw new Error(result.error);
  return result;
}

export class Store {
  drafts = new Map(); // field -> { base, value, conflict }
  failure = null;
  #busy = false;
  #retry;
  #saves = 0;

  constructor(state, onChange) {
    Object.assign(this, { runKey: state.runKey, fields: state.fields, status: state.status, onChange });
    for (const field of Object.keys(this.fields)) {
      const draft = this.#kept(field);
      if (draft) this.drafts.set(field, JSON.parse(draft));
    }
  }

  get(field) {
    return this.drafts.get(field)?.value ?? this.fields[field];
  }

  edit(field, changes) {
    const draft = this.drafts.get(field) ?? { base: this.fields[field] };
    this.#setDraft(field, { ...draft, value: { ...this.get(field), ...changes } });
    this.flush();
  }

  get conflict() {
    return [...this.drafts].find(([, draft]) => draft.conflict)?.[0];
  }

  resolve(field, keepMine) {
    this.#setDraft(field, keepMine ? { base: this.fields[field], value: this.get(field) } : null);
    this.flush();
  }

  // Take in what another tab or an import has stored, unless a save of ours overtook the reply.
  async refresh() {
    const saves = this.#saves;
    const state = await request("/state").catch(() => null);
    if (state?.runKey !== this.runKey || this.#busy || saves !== this.#saves) return;
    Object.assign(this, { fields: state.fields, status: state.status });
    this.onChange();
  }

  async flush() {
    this.onChange();
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#retry);
    const failed = new Map(); // one field that cannot be saved must not hold up the others
    const waiting = () => [...this.drafts].find(([field, draft]) => !draft.conflict && !failed.has(field));
    for (let next = waiting(); next; next = waiting()) {
      await this.#save(...next).catch((error) => failed.set(next[0], error.message));
    }
    this.failure = [...failed.values()][0] ?? null;
    if (this.failure) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    this.#busy = false;
    this.onChange();
  }

  async #save(field, sent) {
    const result = await request("/save", { runKey: this.runKey, field, base: sent.base, value: sent.value });
    this.#saves += 1;
    Object.assign(this, { fields: result.fields, status: result.status });
    const latest = this.drafts.get(field);
    if (result.conflict) this.#setDraft(field, { ...latest, conflict: true });
    else this.#setDraft(field, latest === sent ? null : { base: this.fields[field], value: latest.value });
    this.onChange();
  }

  #kept(field) {
    try {
      return localStorage.getItem(`${this.runKey}/${field}`);
    } catch {
      return null;
    }
  }

  #setDraft(field, draft) {
    const key = `${this.runKey}/${field}`;
    const ours = this.#kept(field) === JSON.stringify(this.drafts.get(field));
    if (draft) this.drafts.set(field, draft);
    else this.drafts.delete(field);
    try {
      if (draft) localStorage.setItem(key, JSON.stringify(draft));
      else if (ours) localStorage.removeItem(key); // otherwise it is another tab's
    } catch {
      // Storage is full or switched off. The draft is still in memory, and leaving the page warns.
    }
  }
}
