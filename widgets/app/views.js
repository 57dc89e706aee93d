// Draws a model: our widgets by their bundles, boxes and outputs directly, and other ipywidgets through the
// bundle "controls", which only a page that has one fetches.
import { _ } from "../core/words.js";

/** @typedef {import("./models.js").Model} Model */
/** @typedef {import("./models.js").Models} Models */
/** @typedef {(models: Models, model: Model, el: HTMLElement, signal: AbortSignal) => void | Promise<void>} Painter */
/** @typedef {{ render(context: object): Promise<(() => void) | void> | (() => void) | void }} Code a bundle's export */

const OURS = "rolling_huckepack.";
const RETRY_MS = 1500;
/** @type {Map<string, Promise<Code>>} */
const bundles = new Map();
/** @type {WeakMap<Model, Promise<Code>>} */
const foreigners = new WeakMap();

/**
 * @param {Models} models
 * @param {string} reference
 * @param {AbortSignal} signal aborts when the view leaves the page
 */
export function view(models, reference, signal) {
  const el = document.createElement("div");
  const model = models.get(reference);
  if (!model) {
    // A notebook's thread can add a widget to a box a moment before the server tells of the widget.
    el.style.display = "contents";
    const draw = () => el.append(view(models, reference, signal));
    models.arrivals.addEventListener(reference, draw, { signal, once: true });
    return el;
  }
  const life = within(signal);
  listen(model, "gone", signal, () => {
    life.abort();
    el.style.display = "none";
  });
  const paint = PAINTERS[model.get("_model_name")] ?? control;
  if (paint !== control) layOut(models, model, el, life.signal);
  // By then the caller has put it into the page.
  Promise.resolve()
    .then(() => life.signal.aborted || paint(models, model, el, life.signal))
    .catch((error) => {
      el.replaceChildren(part("app-problem", _("This part could not be shown.")));
      reportError(error);
    });
  return el;
}

/** @type {Painter} */
async function anywidget(_models, model, el, signal) {
  const name = model.get("_anywidget_id");
  el.classList.add("app-widget");
  if (!name.startsWith(OURS) && !foreigners.has(model)) foreigners.set(model, foreign(model));
  const code = await (foreigners.get(model) ?? bundle(name.slice(OURS.length)));
  if (signal.aborted) return;
  const cleanUp = await code.render({ model, el, signal });
  if (signal.aborted) cleanUp?.();
  else signal.addEventListener("abort", () => cleanUp?.());
}

/** An anywidget from a teacher's notebook. @param {Model} model */
async function foreign(model) {
  const style = Object.assign(document.createElement("style"), { textContent: model.get("_css") });
  document.head.append(style);
  model.on("gone", () => style.remove());
  const address = URL.createObjectURL(new Blob([model.get("_esm")], { type: "text/javascript" }));
  const module = await import(address);
  const code = typeof module.default === "function" ? await module.default() : (module.default ?? module);
  await code.initialize?.({ model });
  return code;
}

/** @param {string} className @returns {Painter} */
const box = (className) => (models, model, el, signal) => {
  el.classList.add("widget-box", className);
  follow(model, "children", el, signal, (child, life) => view(models, child, life));
};

/** @type {Painter} */
function output(models, model, el, signal) {
  el.classList.add("app-output");
  follow(model, "outputs", el, signal, (block, life) =>
    block.model ? view(models, block.model, life) : markup("app-html", block.html ?? ""),
  );
}

/** @type {Painter} */
async function control(models, model, el, signal) {
  await (await bundle("controls")).render({ models, model, el, signal, view });
}

/** @type {Record<string, Painter>} */
const PAINTERS = {
  AnyModel: anywidget,
  BoxModel: box("widget-hbox"),
  HBoxModel: box("widget-hbox"),
  VBoxModel: box("widget-vbox"),
  GridBoxModel: box("widget-gridbox"),
  OutputModel: output,
};

/**
 * Keeps an element's children in step with a list. Those that stay are not drawn again.
 * @template {"children" | "outputs"} Name
 * @param {Model} model @param {Name} name @param {HTMLElement} el @param {AbortSignal} signal
 * @param {(item: import("./models.js").Traits[Name][number], signal: AbortSignal) => HTMLElement} make
 */
function follow(model, name, el, signal, make) {
  /** @type {{ text: string, el: HTMLElement, life: AbortController }[]} */
  const shown = [];
  const paint = () => {
    const items = model.get(name);
    for (const [index, item] of items.entries()) {
      const [old, text] = [shown[index], JSON.stringify(item)];
      if (old?.text === text) continue;
      const life = within(signal);
      shown[index] = { text, el: make(item, life.signal), life };
      old?.life.abort();
      old ? old.el.replaceWith(shown[index].el) : el.append(shown[index].el);
    }
    for (const old of shown.splice(items.length)) {
      old.life.abort();
      old.el.remove();
    }
  };
  listen(model, `change:${name}`, signal, paint);
  paint();
}

/** @param {Models} models @param {Model} model @param {HTMLElement} el @param {AbortSignal} signal */
function layOut(models, model, el, signal) {
  const life = within(signal);
  const classes = model.get("_dom_classes") ?? [];
  const layout = models.get(model.get("layout") ?? "");
  const paint = (undo = false) => {
    for (const name of classes) el.classList.toggle(name, !undo);
    for (const [name, value] of Object.entries(layout?.state ?? {})) {
      if (!name.startsWith("_"))
        el.style.setProperty(name.replaceAll("_", "-"), undo ? null : /** @type {string | null} */ (value));
    }
  };
  const anew = () => {
    life.abort();
    paint(true);
    layOut(models, model, el, signal);
  };
  if (layout) listen(layout, "change", life.signal, () => paint());
  for (const name of ["layout", "_dom_classes"]) listen(model, `change:${name}`, life.signal, anew);
  paint();
}

/** A bundle's code. It is fetched once for the page, and again if that fails. @param {string} name */
function bundle(name) {
  /** @returns {Promise<Code>} */
  const fetchBoth = async (attempt = 0) => {
    // A browser remembers that an import has failed.
    const address = (/** @type {string} */ kind) =>
      new URL(`${name}.${kind}${attempt ? `?${attempt}` : ""}`, import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address("css") });
    const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    document.head.append(link);
    try {
      return (await Promise.all([import(address("js")), styled]))[0].default;
    } catch (error) {
      if (error instanceof SyntaxError) throw error; // a browser that is too old
      link.remove();
      await new Promise((go) => setTimeout(go, RETRY_MS));
      return fetchBoth(attempt + 1);
    }
  };
  const code = bundles.get(name) ?? fetchBoth();
  bundles.set(name, code);
  return code;
}

/** The notebook's own HTML, whose scripts run as they do in Jupyter. @param {string} className @param {string} html */
export function markup(className, html) {
  return part(className, document.createRange().createContextualFragment(html));
}

/** @param {string} className @param {(Node | string)[]} children */
export function part(className, ...children) {
  const el = Object.assign(document.createElement("div"), { className });
  el.append(...children);
  return el;
}

/** @param {Model} model @param {string} event @param {AbortSignal} signal @param {() => void} listener */
function listen(model, event, signal, listener) {
  model.on(event, listener);
  signal.addEventListener("abort", () => model.off(event, listener));
}

/** Returns a controller that aborts with `signal`, or before it. @param {AbortSignal} signal */
function within(signal) {
  const life = new AbortController();
  signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
  return life;
}
