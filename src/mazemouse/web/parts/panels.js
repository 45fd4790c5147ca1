// Shows as many panels as there is room for, those that were asked for last coming first.
// So they stand together on a large screen, and in a small space their buttons work as tabs.

export class Panels {
  #parts;
  #changed;
  #order = ["printed", "memory", "code", "variables", "legend"];
  #closed = new Set();

  constructor(parts, changed) {
    this.#parts = parts;
    this.#changed = changed;
    for (const name of this.#order) {
      this.#tab(name).addEventListener("click", () => this.#toggle(name));
    }
    new ResizeObserver(() => this.#fit()).observe(parts.panels);
  }

  /** Takes each panel's name, and whether there is anything to put in it. */
  offer(filled) {
    for (const name of this.#order) this.#tab(name).hidden = !filled[name];
    this.#fit();
  }

  want(name, isWanted) {
    if (isWanted) this.#closed.delete(name);
    else this.#closed.add(name);
  }

  #tab(name) {
    return this.#parts[`${name}Tab`];
  }

  #toggle(name) {
    this.want(name, this.#parts[name].hidden);
    this.#order = [...new Set([name, ...this.#order])];
    this.#fit();
  }

  #fit() {
    const room = this.#parts.panels;
    for (const name of this.#order) this.#parts[name].hidden = true;
    for (const name of this.#order) {
      const panel = this.#parts[name];
      panel.hidden = this.#tab(name).hidden || this.#closed.has(name);
      panel.hidden ||= room.scrollHeight > room.clientHeight + 1; // both are rounded
      this.#tab(name).setAttribute("aria-pressed", !panel.hidden);
    }
    this.#changed();
  }
}
