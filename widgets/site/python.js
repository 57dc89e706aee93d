// Starts the worker with Python in it, and calls it, one call at a time. The other half is widgets/worker/.

/**
 * @typedef {import("../app/page.js").PageEvent} PageEvent
 * @typedef {{ follow: null, open: import("./task.js").Linked, receive: PageEvent[], news: PageEvent[],
 *   score: [number, number], rename: null, download: import("../core/files.js").Packed,
 *   bring_back: string }} Methods what each method of Python's `Browser` returns
 * @typedef {{ changes: [string, string | null][], person: { learner: string, nickname: string | null } }} Changed
 * @typedef {{ loaded?: number, began?: true, progress?: [string, number | null], events?: PageEvent[], wake?: true }} Aside
 */
/** @template {keyof Methods} Name @typedef {{ value?: Methods[Name], error?: string }} Result */

/** What a call ends with if the visitor has left it. */
export class Stopped extends Error {}

export class Python {
  /** @type {{ resolve: (answer: Changed) => void, reject: (error: Error) => void } | undefined} */
  #waiting;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Error | undefined} */
  #end;
  #fetched = () => {};

  /** @param {(aside: Aside) => void} hear takes what Python says during a call, or between two */
  constructor(hear) {
    this.#worker.onmessage = ({ data }) => {
      if (data.answer) this.#waiting?.resolve(JSON.parse(data.answer));
      else if (data.failed) this.stop(new Error(data.failed));
      else if (data.fetched) this.#fetched();
      else hear(data);
    };
    this.#worker.onerror = (event) => this.stop(new Error(event.message ?? "worker.js"));
  }

  get hasEnded() {
    return Boolean(this.#end);
  }

  /**
   * @template {keyof Methods} Name
   * @param {Name} name @param {object} values @param {{ physics?: boolean }} [needs]
   * @returns {Promise<Result<Name> & Changed>}
   */
  call(name, values, needs) {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#waiting = { resolve, reject };
      this.#worker.postMessage({ name, values, needs });
    });
  }

  /** Gets the libraries that no page has needed yet. @returns {Promise<void>} */
  fetchAhead() {
    this.#worker.postMessage({ name: "fetch ahead" });
    return new Promise((resolve) => (this.#fetched = resolve));
  }

  /** Ends the worker, which is the only way to stop running code. */
  stop(cause = new Stopped()) {
    this.#end ??= cause;
    this.#worker.terminate();
    this.#waiting?.reject(cause);
  }
}
