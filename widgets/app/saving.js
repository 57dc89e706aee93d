// Sends what a visitor sets no faster than the server works it off. Of a slider's values, the last one wins.

/** @typedef {import("./models.js").State} State */

const PAUSE_MS = 25; // after each message: the server allows 60 in a second

export class Saving {
  /** @type {Map<string, State>} */
  #waiting = new Map();
  /** @type {string[]} */
  #unanswered = [];
  #pause = 0;
  #send;

  /** @param {(message: unknown) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} id @param {State} state */
  add(id, state) {
    this.#waiting.set(id, { ...this.#waiting.get(id), ...state });
    this.#next();
  }

  /** Whether the server has yet to hear this model's last change. @param {string} id */
  has(id) {
    return this.#waiting.has(id) || this.#unanswered.includes(id);
  }

  /** @param {string} id */
  answered(id) {
    if (this.#unanswered.includes(id)) this.#unanswered.splice(this.#unanswered.indexOf(id), 1);
    this.#next();
  }

  /** @param {string} id */
  forget(id) {
    this.#waiting.delete(id);
    this.#unanswered = this.#unanswered.filter((other) => other !== id);
    this.#next();
  }

  giveUp() {
    this.#waiting.clear();
    this.#unanswered = [];
  }

  flush() {
    for (const [to, state] of this.#waiting) if (this.#send({ to, state })) this.#unanswered.push(to);
    this.#waiting.clear();
  }

  #next() {
    if (this.#pause || this.#unanswered.length || !this.#waiting.size) return;
    this.#pause = setTimeout(() => {
      this.#pause = 0;
      this.#next();
    }, PAUSE_MS * this.#waiting.size);
    this.flush();
  }
}
