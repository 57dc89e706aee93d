// One person's work in this tab. Every call to Python starts from what is stored, and what it changes is stored
// before its answer is handed on. The other half is rolling_huckepack/site/browser.py.
import { Python, Stopped } from "./python.js";
import * as store from "./store.js";

/** @typedef {import("./python.js").Aside} Aside */
/** @typedef {keyof import("./python.js").Methods} Method */

export class Work extends EventTarget {
  /** Whether the browser has refused to store the newest work, which then lives in this tab alone. */
  isUnsaved = false;
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** @type {Map<string, string>} what the store held when it last answered */
  #stored = new Map();
  #isRenamed = false;
  #isFollowed = false; // whether Python has the work
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #hear;

  /** @param {string} id @param {(aside: Aside) => void} hear */
  constructor(id, hear) {
    super();
    this.person = store.newcomer(id);
    this.#hear = hear;
    this.python = new Python(hear);
    this.#queue = this.#read();
  }

  /** Starts Python anew, if it has been stopped or has failed. Calls that were waiting for it are dropped. */
  revive() {
    if (!this.python.hasEnded) return;
    this.python = new Python(this.#hear);
    this.#isFollowed = false;
  }

  /**
   * Calls a method of Python's `Browser`, after all calls before it.
   * @template {Method} Name
   * @param {Name} name @param {object} [values] @param {{ physics?: boolean }} [needs]
   * @returns {Promise<import("./python.js").Result<Name>>}
   */
  call(name, values = {}, needs = undefined) {
    const python = this.python;
    const done = this.#queue.then(async () => {
      if (python !== this.python) throw new Stopped();
      await this.#follow(needs);
      const answer = await this.#call(name, values, needs);
      await this.#store();
      return answer;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @template {Method} Name @param {Name} name @param {object} values @param {{ physics?: boolean }} [needs] */
  async #call(name, values, needs) {
    const { changes, person, ...answer } = await this.python.call(name, values, needs);
    for (const [key, text] of changes) this.#unsaved.set(key, text);
    this.#isRenamed ||= person.learner !== this.person.learner || person.nickname !== this.person.nickname;
    this.person = { ...this.person, ...person, worked: this.person.worked || changes.length > 0 };
    return answer;
  }

  /** Reads the store. Returns whether another tab has changed it. */
  async #read() {
    const found = await store.read(this.person.id, this.person.revision).catch(() => undefined);
    if (!found) return false;
    const { nickname, worked } = this.person;
    this.person = { ...found.person, ...(this.#isRenamed && nickname && { nickname }) };
    this.person.worked ||= worked;
    this.#stored = new Map(found.rows);
    this.dispatchEvent(new Event("change"));
    return true;
  }

  /** @param {{ physics?: boolean }} [needs] */
  async #follow(needs) {
    if (!(await this.#read()) && this.#isFollowed) return;
    const { learner, nickname } = this.person;
    const unsaved = this.#unsaved;
    const values = {
      learner,
      nickname,
      stored: [...this.#stored],
      unsaved: [...unsaved].filter(([, text]) => text),
    };
    this.#unsaved = new Map(); // they come back merged
    await this.#call("follow", values, needs).catch((error) => {
      this.#unsaved = unsaved;
      throw error;
    });
    if (this.#isFollowed) this.#hear({ wake: true });
    this.#isFollowed = true;
  }

  async #store() {
    while (this.#unsaved.size || this.#isRenamed) {
      const written = await store.write(this.person, this.#unsaved).catch(() => undefined);
      if (written === false) {
        await this.#follow();
        continue;
      }
      this.isUnsaved = !written && this.#unsaved.size > 0;
      if (written) {
        for (const [key, text] of this.#unsaved)
          text === null ? this.#stored.delete(key) : this.#stored.set(key, text);
        this.person.revision += 1;
        this.#unsaved.clear();
        this.#isRenamed = false;
      }
      this.dispatchEvent(new Event("change"));
      return;
    }
  }
}
