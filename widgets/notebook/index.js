// What our widgets do to the JupyterLab notebook around them. The loader fetches this; the app never does.
import { arrive } from "./arriving.js";
import { adopt, VIEW, withSnapshots } from "./saving.js";
import { parts } from "./snapshot.js";

/**
 * @typedef {object} Page what is known of one open notebook
 * @property {Map<string, any>} shown the models of its widget outputs, by id, from the top down
 * @property {import("../core/store.js").Copy} [work]
 * @property {string} [arrivedAt]
 * @property {Promise<void>} adopted
 */

/** It lives on the document, because each kernel sends this module anew. @param {any} context @returns {Page} */
function pageOf(context) {
  const { model } = context;
  if (!model.rollingHuckepack) {
    model.rollingHuckepack = { shown: new Map(), adopted: adopt(context).catch(() => {}) };
    const plain = model.toJSON.bind(model);
    model.toJSON = () => {
      try {
        return withSnapshots(plain(), model.rollingHuckepack);
      } catch (error) {
        console.error(error); // saving matters more
        return plain();
      }
    };
  }
  return model.rollingHuckepack;
}

/** @param {any} cell @returns {string[]} */
const widgetIds = ({ outputs }) =>
  Array.from({ length: outputs?.length ?? 0 }, (_empty, n) => outputs.get(n).data[VIEW]?.model_id);

/**
 * Takes note of a widget that is about to be drawn in `el`.
 * @param {import("@anywidget/types").AnyModel} model
 * @param {HTMLElement} el
 * @returns {Promise<((copy: import("../core/store.js").Copy) => void) | undefined>} takes the newest work
 */
export default async function join(model, el) {
  /** @type {any} */
  const manager = model.widget_manager;
  const { context } = manager;
  if (!context?.model?.cells) return undefined; // another front end
  const page = pageOf(context);
  const own = await manager.get_model(model.get("own_id"));
  own.drawnIn = el;
  const ids = [...context.model.cells].flatMap(widgetIds);
  const models = await Promise.all(
    ids.map((id) => page.shown.get(id) ?? (manager.has_model(id) && manager.get_model(id).catch(() => {}))),
  );
  page.shown = new Map(models.filter(Boolean).map((each) => [each.model_id, each]));

  const first = ids.find((id) => parts(page.shown.get(id)).some(isStep));
  if (first !== page.arrivedAt && parts(page.shown.get(first ?? "")).includes(own)) {
    page.arrivedAt = first;
    arrive(context.model, el);
  }
  await page.adopted;
  return (copy) => {
    if (copy.text === page.work?.text) return;
    if (page.work) context.model.dirty = true; // or it would not be saved by itself
    page.work = copy;
  };
}

/** Work outside a lesson is named after its cell; see work/keys.py. @param {any} model */
const isStep = (model) =>
  model.get("work_key")
    ? !model.get("work_key").includes(" @")
    : model.get("_anywidget_id") === "rolling_huckepack.lesson";
