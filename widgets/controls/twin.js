// Jupyter's views need Jupyter's models. Each is the twin of one of ours, which alone talks to the server.
import { LayoutModel, LayoutView, StyleView } from "@jupyter-widgets/base";
import * as controls from "@jupyter-widgets/controls";

/** @typedef {import("../app/models.js").Model} Model */
/** @typedef {import("@jupyter-widgets/base").WidgetModel} WidgetModel */
/** @typedef {Omit<WidgetModel, "send"> & { send: Model["send"], _buffered_state_diff: object, pause?: () => void }} Twin */
/** @typedef {Pick<typeof LayoutModel, "serializers"> & (new (state: object, options: object) => Twin)} TwinClass */

/** Jupyter's models and views by name. @type {Record<string, unknown>} */
export const CLASSES = { ...controls, LayoutModel, LayoutView, StyleView };
// A description is the teacher's own HTML.
const MANAGER = { callbacks: () => ({}), inline_sanitize: (/** @type {string} */ html) => html };
/** @type {WeakMap<Model, Twin>} */
const twins = new WeakMap();

/** @param {import("../app/models.js").Models} models @param {Model} model @returns {Twin} */
export function twin(models, model) {
  const known = twins.get(model);
  if (known) return known;
  const Class = /** @type {TwinClass} */ (CLASSES[model.get("_model_name")]);
  /** @param {string} name */
  const read = (name) => {
    const value = model.get(name);
    if (name === "children") return value; // references, for the app to draw
    if (name === "disabled" && model.get("_model_name") === "FileUploadModel") return true; // the server takes no files
    if (name !== "layout" && name !== "style")
      return Class.serializers?.[name]?.deserialize?.(value) ?? value;
    const part = models.get(model.get(name) ?? "");
    return part && twin(models, part);
  };
  const state = (/** @type {string[]} */ names) =>
    Object.fromEntries(names.map((name) => [name, read(name)]));
  const made = new Class(state(Object.keys(model.state)), { model_id: model.id, widget_manager: MANAGER });
  let writing = "";

  made.comm_live = true;
  made.send = (content) => model.send(content);
  made.save_changes = () => {
    const changes = made.serialize(made._buffered_state_diff);
    made._buffered_state_diff = {};
    for (writing of Object.keys(changes)) model.set(writing, changes[writing]);
    writing = "";
    model.save_changes();
  };
  model.on("change", (names) => {
    made.set_state(state(names.filter((name) => name !== writing)));
  });
  model.on("msg:custom", (content) => made.trigger("msg:custom", content));
  model.on("gone", () => made.pause?.()); // Play has a timer
  twins.set(model, made);
  return made;
}
