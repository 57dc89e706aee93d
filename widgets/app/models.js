// The page's copy of each widget's state, with the interface that anywidget gives a widget's code.

/** @typedef {Record<string, any>} State */

export class Model {
  /** @type {Map<string, Set<(...values: any[]) => void>>} */
  #listeners = new Map();
  /** @type {State} */
  #unsaved = {};
  #models;
  widget_manager = {};

  /** @param {Models} models @param {string} id @param {State} state */
  constructor(models, id, state) {
    this.#models = models;
    this.id = id;
    this.state = state;
  }

  /** @param {string} name */
  get(name) {
    return this.#models.shared[name] ?? this.state[name];
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    this.#unsaved[name] = value;
    this.update({ [name]: value });
  }

  save_changes() {
    this.#models.send({ to: this.id, state: this.#unsaved });
    this.#unsaved = {};
  }

  /** @param {string} event @param {(...values: any[]) => void} listener */
  on(event, listener) {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  /** @param {string} event @param {(...values: any[]) => void} listener */
  off(event, listener) {
    this.#listeners.get(event)?.delete(listener);
  }

  /** @param {any} content @param {unknown} [_callbacks] @param {ArrayBuffer[]} [buffers] */
  send(content, _callbacks, buffers) {
    const sent = this.#models.send({ to: this.id, content, buffers: buffers?.map(base64) });
    if (content?.intent) this.#models.unanswered.set(content.id, this);
    if (!sent) this.#models.giveUp();
  }

  /** @param {State} state */
  update(state) {
    const changed = Object.keys(state).filter((name) => !same(state[name], this.state[name]));
    Object.assign(this.state, state);
    for (const name of changed) this.emit(`change:${name}`);
    if (changed.length) this.emit("change", changed);
  }

  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) {
      try {
        listener(...values);
      } catch (error) {
        reportError(error); // the other widgets go on
      }
    }
  }
}

export class Models {
  /** @type {Map<string, Model>} */
  byId = new Map();
  /** @type {Map<string, Model>} */
  unanswered = new Map();

  /** @param {(message: unknown) => boolean} send @param {State} shared what all widgets of the page have */
  constructor(send, shared) {
    this.send = send;
    this.shared = shared;
  }

  /** @param {string} reference an id, with or without the prefix that ipywidgets gives it */
  get(reference) {
    return this.byId.get(reference.replace("IPY_MODEL_", ""));
  }

  /** @param {{ models?: Record<string, State>, said?: [string, any][], gone?: string[] }} event */
  take({ models = {}, said = [], gone = [] }) {
    // The new ones first, since a change may refer to them.
    const known = Object.keys(models).filter((id) => this.byId.has(id));
    for (const id in models) if (!this.byId.has(id)) this.byId.set(id, new Model(this, id, models[id]));
    for (const id of known) this.byId.get(id)?.update(models[id]);
    for (const [id, content] of said) {
      this.unanswered.delete(content?.answers);
      this.byId.get(id)?.emit("msg:custom", content, []);
    }
    for (const id of gone) {
      this.byId.get(id)?.emit("gone");
      this.byId.delete(id);
    }
  }

  /** No answer will come over a line that was lost. */
  giveUp() {
    const waiting = [...this.unanswered];
    this.unanswered.clear();
    for (const [id, model] of waiting) model.emit("msg:custom", { answers: id, ok: false, lost: true }, []);
  }
}

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {ArrayBuffer} buffer */
function base64(buffer) {
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}
