// Ordinary ipywidgets in the app, drawn by Jupyter's own views. widgets/app/views.js fetches this on demand.
import { DOMWidgetModel, DOMWidgetView } from "@jupyter-widgets/base";
import { MessageLoop } from "@lumino/messaging";
import { Widget } from "@lumino/widgets";
import { typeset } from "./formulas.js";
import { CLASSES, twin } from "./twin.js";
import "./style.css";

/** @typedef {import("../app/models.js").Models} Models */
/** @typedef {typeof import("../app/views.js").view} View */
/** @typedef {import("./twin.js").Twin} Twin */
/** @typedef {Omit<DOMWidgetView, "create_child_view"> & { create_child_view?: Function, typeset?: Function }} Control */

/** A child of a Tab, an Accordion or a Stack. It may be any widget, so the app draws it. */
class Guest extends DOMWidgetView {
  render() {
    const life = new AbortController();
    this.once("remove", () => life.abort());
    this.displayed.then(() => life.signal.aborted || this.el.append(this.options.draw(life.signal)));
  }
}

/** @param {(signal: AbortSignal) => HTMLElement} draw @returns {Control} */
const guest = (draw) =>
  new Guest({
    model: new DOMWidgetModel({}, /** @type {ConstructorParameters<typeof DOMWidgetModel>[1]} */ ({})),
    options: { draw },
  });

/**
 * Makes Jupyter's views, in place of its widget manager.
 * @param {Models} models @param {View} view @param {AbortSignal} signal
 */
function maker(models, view, signal) {
  /** @param {Twin | string} model a twin, or the reference to a child @param {object} [options] @returns {Promise<Control>} */
  return async function create(model, options) {
    const made =
      typeof model === "string"
        ? guest((life) => view(models, model, life))
        : new /** @type {new (options: object) => Control} */ (CLASSES[model.get("_view_name")])({
            model,
            options,
          });
    made.create_child_view = (/** @type {Twin | string} */ child) => create(child, { parent: made });
    made.typeset = (/** @type {HTMLElement} */ el, /** @type {string | undefined} */ text) => {
      if (text !== undefined) el.textContent = text;
      typeset(el, made.model.get("_formulas"));
    };
    signal.addEventListener("abort", () => {
      // Lumino refuses to detach what has left the page with its container.
      if (!options) made.luminoWidget.clearFlag(Widget.Flag.IsAttached);
      made.remove();
    });
    await made.render();
    return made;
  };
}

export default {
  /**
   * @param {{ models: Models, model: import("../app/models.js").Model, el: HTMLElement,
   *   signal: AbortSignal, view: View }} _
   */
  async render({ models, model, el, signal, view }) {
    if (signal.aborted) return;
    const { luminoWidget } = await maker(models, view, signal)(twin(models, model));
    if (signal.aborted) return;
    el.classList.add("app-control");
    MessageLoop.sendMessage(luminoWidget, Widget.Msg.BeforeAttach);
    el.append(luminoWidget.node);
    MessageLoop.sendMessage(luminoWidget, Widget.Msg.AfterAttach);
  },
};
