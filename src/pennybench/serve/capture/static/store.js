// Edits that the run does not hold yet. Each stays in localStorage until the server confirms it.

import { KeptDrafts } from "/kept.js";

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

// A draft has the `value` to save and the stored `base` that it started from. It may also have `superseded`,
// its earlier values, for the server to back up; `burst`; and `unconfirmed`, a value that was sent and got no reply.
export class Store {
  drafts = new Map(); // by field
  failure = null;
  burst = null; // an id for the keystrokes that are being typed, or null if the next edit is no keystroke
  #conflicts = new Set();
  #kept;
  #busy = false;
  #retry;
  #saves = 0;

  constructor(state, onChange) {
    Object.assign(this, { runKey: state.runKey, fields: state.fields, status: state.status, onChange });
    this.#kept = new KeptDrafts(state.runKey);
  }

  async load() {
    await this.#kept.load();
    for (const field of Object.keys(this.fields)) this.#takeKept(field);
  }

  get(field) {
    return this.drafts.get(field)?.value ?? this.fields[field];
  }

  edit(field, changes) {
    const { burst } = this;
    const draft = this.drafts.get(field) ?? { base: this.fields[field] };
    const superseded = [...(draft.superseded ?? [])];
    if (draft.value && !(burst && burst === draft.burst)) superseded.push(draft.value);
    this.#put(field, { ...draft, superseded, burst, value: { ...this.get(field), ...changes } });
    this.flush();
  }

  get conflict() {
    return [...this.#conflicts][0];
  }

  // Whether the field has a change that cannot be saved for now.
  isStuck(field) {
    return this.drafts.has(field) && (Boolean(this.failure) || this.#conflicts.has(field));
  }

  // The side that loses goes to replaced/.
  resolve(field, keepMine) {
    const { value, superseded = [] } = this.drafts.get(field);
    const base = this.fields[field];
    this.#put(field, keepMine ? { base, value, superseded } : { base, value: base, superseded: [...superseded, value] });
    this.#conflicts.delete(field);
    this.flush();
  }

  // Take in what another tab or an import has stored, unless a save of ours overtook the reply.
  async refresh() {
    const saves = this.#saves;
    const state = await request("/state").catch(() => null);
    if (state?.runKey !== this.runKey || this.#busy || saves !== this.#saves) return;
    Object.assign(this, { fields: state.fields, status: state.status, burst: null });
    this.onChange();
  }

  async flush() {
    this.onChange();
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#retry);
    const failed = new Map(); // one field that cannot be saved must not hold up the others
    const waiting = () => [...this.drafts.keys()].find((field) => !this.#conflicts.has(field) && !failed.has(field));
    for (let next = waiting(); next; next = waiting()) {
      await this.#save(next).catch((error) => failed.set(next, error.message));
    }
    this.failure = [...failed.values()][0] ?? null;
    if (this.failure) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    this.#busy = false;
    this.onChange();
  }

  async #save(field) {
    const { unconfirmed } = this.drafts.get(field);
    if (unconfirmed) {
      // Only the reply may have been lost. Saving a value over itself changes nothing, and tells if it is stored.
      const arrived = await this.#send({ field, base: unconfirmed, value: unconfirmed });
      if (arrived) this.#amend(field, { base: this.fields[field] });
    }
    const { base, value, superseded = [], burst } = this.drafts.get(field);
    this.#amend(field, { unconfirmed: value });
    const saved = await this.#send({ field, base, value, superseded, burst });
    const latest = this.drafts.get(field);
    if (!saved) {
      this.#conflicts.add(field);
      this.#amend(field, { unconfirmed: null });
    } else if (latest.value !== value) {
      const since = latest.superseded.slice(superseded.length);
      this.#amend(field, { base: this.fields[field], superseded: since, unconfirmed: null });
    } else {
      this.drafts.delete(field);
      this.#kept.remove(field);
      this.#takeKept(field);
    }
    this.onChange();
  }

  // False if the run holds something else.
  async #send(change) {
    const result = await request("/save", { runKey: this.runKey, ...change });
    this.#saves += 1;
    Object.assign(this, { fields: result.fields, status: result.status });
    return !result.conflict;
  }

  #takeKept(field) {
    const draft = this.#kept.take(field);
    if (draft) this.drafts.set(field, draft);
  }

  #put(field, draft) {
    this.drafts.set(field, draft);
    this.#kept.put(field, draft);
  }

  #amend(field, progress) {
    this.drafts.set(field, { ...this.drafts.get(field), ...progress });
    this.#kept.update(field, this.drafts.get(field));
  }
}
