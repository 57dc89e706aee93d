// All the code that a widget carries in Jupyter. Its bundle and its catalogue come in parcels, which all
// widgets of a kernel share. The other half is rolling_huckepack/ui/core/parcels.py.
import { revive } from "./revive.js";

/** @typedef {import("@anywidget/types").AnyModel} Model */

const RETRY_MS = 500;

/**
 * Returns what a parcel holds. The first widget that asks opens it for all.
 * @template Content, T
 * @param {Model} model
 * @param {string} reference
 * @param {(content: Content) => T | Promise<T>} use
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
async function open(model, reference, use, signal) {
  /** @type {(Model & { opened?: Promise<T> }) | undefined} */
  let parcel;
  // The manager gives up after two seconds, though it may still be fetching the widgets of a reloaded page.
  while (!parcel) {
    if (signal.aborted) return new Promise(() => {});
    parcel = await model.widget_manager
      .get_model(reference.replace("IPY_MODEL_", ""))
      .catch(/** @returns {Promise<undefined>} */ () => new Promise((go) => setTimeout(go, RETRY_MS)));
  }
  parcel.opened ??= new Response(
    new Blob([parcel.get("packed")]).stream().pipeThrough(new DecompressionStream("gzip")),
  )
    .json()
    .then(use);
  return parcel.opened;
}

/** @param {{ name: string, js: string, css?: string }} bundle */
async function install({ name, js, css }) {
  const id = `rolling-huckepack-${name}`;
  const style = document.getElementById(id) ?? document.head.appendChild(document.createElement("style"));
  Object.assign(style, { id, textContent: css });
  const url = URL.createObjectURL(new Blob([js], { type: "text/javascript" }));
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

/** @type {import("@anywidget/types").Render} */
async function render(context) {
  const { model, signal } = context;
  /** @type {Set<() => void>} */
  const translators = new Set();
  let words = {};
  async function translate() {
    const sent = model.get("words");
    const catalogue = await open(model, sent.catalogue, (content) => content, signal);
    if (sent.language !== model.get("words").language) return translate();
    words = { ...sent, catalogue };
    for (const translator of translators) translator();
  }
  model.on("change:words", translate);
  const [bundle, notebook] = await Promise.all([
    open(model, model.get("_parcel"), install, signal),
    open(model, model.get("_notebook"), install, signal)
      .then((join) => join(model, context.el))
      .catch(() => {}), // the widget works without it
    translate(),
    revive(model).catch(() => {}), // a closed widget has nothing to hear
  ]);
  if (signal.aborted) return;

  const withWords = {
    ...model,
    notebook,
    get: (/** @type {string} */ name) => (name === "words" ? words : model.get(name)),
    on: (/** @type {string} */ event, /** @type {() => void} */ listener) =>
      event === "change:words" ? translators.add(listener) : model.on(event, listener),
  };
  return bundle.render({ ...context, model: withWords });
}

export default { render };
