// Drafts in localStorage. Each loaded page writes under its own keys, so two tabs never overwrite each other.

// Storage may be full or switched off. The draft is then still in memory, and leaving the page warns.
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

const tab = attempt(() => (sessionStorage.tab ??= crypto.randomUUID())); // outlives a reload
const page = `${tab}.${crypto.randomUUID()}`;
navigator.locks.request(page, () => new Promise(() => {})).catch(() => {}); // held for as long as the page is open

export class KeptDrafts {
  #prefix;
  #entries = new Map(); // field -> the { key, text } that holds its draft
  #waiting = [];

  constructor(runKey) {
    this.#prefix = `${runKey}/`;
  }

  // Finds this tab's drafts, and after them those of tabs that were closed. An open tab saves its own.
  async load() {
    const { held } = await navigator.locks.query().catch(() => ({ held: [] }));
    const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(this.#prefix));
    const found = keys.map((key) => {
      const [field, writer = ""] = key.slice(this.#prefix.length).split("\n");
      const isOpen = held.some((lock) => lock.name === writer);
      return { key, field, text: localStorage.getItem(key), isOurs: writer.startsWith(`${tab}.`), isOpen };
    });
    this.#waiting = [...found.filter((one) => one.isOurs), ...found.filter((one) => !one.isOurs && !one.isOpen)];
  }

  // The next draft that an earlier page left for this field.
  take(field) {
    for (const entry of this.#waiting.filter((one) => one.field === field)) {
      this.#waiting.splice(this.#waiting.indexOf(entry), 1);
      const draft = attempt(() => JSON.parse(localStorage.getItem(entry.key)));
      if (!draft?.value) continue; // another tab has dealt with it
      this.#entries.set(field, entry);
      return draft;
    }
    return null;
  }

  put(field, draft) {
    const entry = { key: `${this.#prefix}${field}\n${page}`, text: JSON.stringify(draft) };
    attempt(() => {
      localStorage.setItem(entry.key, entry.text);
      if (this.#entries.get(field)?.key !== entry.key) this.remove(field);
      this.#entries.set(field, entry);
    });
  }

  remove(field) {
    const entry = this.#entries.get(field);
    this.#entries.delete(field);
    // A duplicated tab starts with its original's drafts, which the original may have changed since.
    attempt(() => entry && localStorage.getItem(entry.key) === entry.text && localStorage.removeItem(entry.key));
  }

  // Updates a draft under the key that it has, where the tab that wrote it can still find it.
  update(field, draft) {
    const entry = this.#entries.get(field);
    if (!entry || attempt(() => localStorage.getItem(entry.key)) !== entry.text) return this.put(field, draft);
    attempt(() => {
      localStorage.setItem(entry.key, JSON.stringify(draft));
      entry.text = JSON.stringify(draft);
    });
  }
}
