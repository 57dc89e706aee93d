// The page's copy of each widget's state, with the interface that anywidget gives a widget's code.
import { Saving } from "./saving.js";

/**
 * @typedef {Record<string, unknown>} State
 * @typedef {{ html?: string, model?: string }} Block a piece of HTML, or the reference to a widget
 * @typedef {State & { _model_name: string, _anywidget_id: string, _css: string, _esm: string,
 *   _dom_classes?: string[], layout?: string, style?: string, children: string[], outputs: Block[],
 *   source: [string, string], target: [string, string] }} Traits those that we read, of any kind of widget
 * @typedef {Record<string, unknown[]> & { change: [names: string[]] }} Events what each gives its listeners
 * @typedef {{ models?: Record<string, State>, said?: [string, { answers?: string }][], gone?: string[] }} News
 */

const SETTABLE = ["value", "index", "selected_index"]; // CONTROL_TRAITS in rolling_huckepack/pages/models.py

export class Model {
  /** @type {Map<string, Set<Function>>} */
  #listeners = new Map();
  /** @type {State} */
  #unsaved = {};
  /** @type {State} what the server has for names that are set in this page only */
  #hidden = {};
  #models;
  widget_manager = {};

  /** @param {Models} models @param {string} id @param {State} state */
  constructor(models, id, state) {
    this.#models = models;
    this.id = id;
    this.state = state;
  }

  /** @template {string} Name @param {Name} name */
  get(name) {
    return /** @type {Traits[Name]} */ (unpacked(this.#models.shared[name] ?? this.state[name]));
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    if (same(value, this.state[name])) return;
    if (SETTABLE.includes(name)) this.#unsaved[name] = value;
    else if (!(name in this.#hidden)) this.#hidden[name] = this.state[name];
    this.update({ [name]: value });
  }

  save_changes() {
    const lives = this.#models.get(this.id) === this;
    if (lives && Object.keys(this.#unsaved).length) this.#models.saving.add(this.id, this.#unsaved);
    this.#unsaved = {};
  }

  /** @template {string} Name @param {Name} event @param {(...values: Events[Name]) => void} listener */
  on(event, listener) {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  /** @template {string} Name @param {Name} event @param {(...values: Events[Name]) => void} listener */
  off(event, listener) {
    this.#listeners.get(event)?.delete(listener);
  }

  /** @param {{ id: string, intent?: string } | null} content @param {unknown} [_callbacks] @param {ArrayBuffer[]} [buffers] */
  send(content, _callbacks, buffers) {
    this.#models.saving.flush(); // a click must not overtake what was typed before it
    const sent = this.#models.send({ to: this.id, content, buffers: buffers?.map(base64) });
    if (content?.intent) this.#models.unanswered.set(content.id, this);
    if (!sent) this.#models.giveUp();
  }

  /** Takes a state from the server, but no echo of an earlier value. @param {State} state */
  hear(state) {
    const news = Object.entries(state).filter(([name, value]) => {
      if (SETTABLE.includes(name)) return !this.#models.saving.has(this.id);
      return !(name in this.#hidden && same(value, this.#hidden[name]));
    });
    for (const [name] of news) delete this.#hidden[name];
    this.update(Object.fromEntries(news));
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
  /** Has an event for each new model, named like the reference to it. */
  arrivals = new EventTarget();

  /** @param {(message: unknown) => boolean} send @param {State} shared what all widgets of the page have */
  constructor(send, shared) {
    this.send = send;
    this.saving = new Saving(send);
    this.shared = shared;
  }

  /** @param {string} reference an id, with or without the prefix that ipywidgets gives it */
  get(reference) {
    return this.byId.get(reference.replace("IPY_MODEL_", ""));
  }

  /** @param {News} event */
  take({ models = {}, said = [], gone = [] }) {
    // The new ones first, since a change may refer to them.
    const known = Object.keys(models).filter((id) => this.byId.has(id));
    const fresh = Object.keys(models).filter((id) => !this.byId.has(id));
    for (const id of fresh) this.byId.set(id, new Model(this, id, models[id]));
    for (const [id, content] of said) if (content.answers === "state") this.saving.answered(id);
    for (const id of known) this.byId.get(id)?.hear(models[id]);
    for (const id of fresh) if (/^(Directional)?LinkModel$/.test(`${models[id]._model_name}`)) this.#link(id);
    for (const id of fresh) this.arrivals.dispatchEvent(new Event(`IPY_MODEL_${id}`));
    for (const [id, content] of said) {
      if (content.answers === "state") continue;
      this.unanswered.delete(content.answers ?? "");
      this.byId.get(id)?.emit("msg:custom", content, []);
    }
    for (const id of gone) {
      this.byId.get(id)?.emit("gone");
      this.byId.delete(id);
      this.saving.forget(id);
    }
  }

  /** Keeps two widgets' traits equal, as `jslink` and `jsdlink` ask. @param {string} id */
  #link(id) {
    const link = /** @type {Model} */ (this.get(id));
    /** @param {[string, string]} source @param {[string, string]} target */
    const follow = ([from, name], [to, other]) => {
      const [source, target] = [this.get(from), this.get(to)];
      if (!source || !target) return;
      const copy = () => {
        target.set(other, source.state[name]);
        target.save_changes();
      };
      source.on(`change:${name}`, copy);
      link.on("gone", () => source.off(`change:${name}`, copy));
      copy();
    };
    follow(link.get("source"), link.get("target"));
    if (link.state._model_name === "LinkModel") follow(link.get("target"), link.get("source"));
  }

  /** Stops waiting for answers, once the line is lost. */
  giveUp() {
    this.saving.giveUp();
    const waiting = [...this.unanswered];
    this.unanswered.clear();
    for (const [id, model] of waiting) model.emit("msg:custom", { answers: id, ok: false, lost: true }, []);
  }
}

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A trait's value, with bytes as the DataView that Jupyter gives. @param {unknown} value */
function unpacked(value) {
  if (!(value instanceof Object && "bytes" in value && typeof value.bytes === "string")) return value;
  return new DataView(Uint8Array.from(atob(value.bytes), (sign) => sign.charCodeAt(0)).buffer);
}

/** @param {ArrayBuffer} buffer */
function base64(buffer) {
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}
