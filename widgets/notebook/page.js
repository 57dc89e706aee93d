// Hooks into how JupyterLab saves one open notebook.
import { Holding } from "./holding.js";
import { withSnapshots, workIn } from "./saving.js";

/** How long a save waits for a busy kernel. */
const PATIENCE_MS = 2000;

/** @typedef {import("./jupyter.js").Context} Context */
/**
 * @typedef {object} Page what is known of one open notebook
 * @property {Map<string, import("./jupyter.js").Widget>} shown the models of its widget outputs, by id, from the top down
 * @property {Holding} work
 * @property {Set<() => Promise<unknown>>} askers each fetches the kernel's newest work
 * @property {number} changes counts what has made the notebook unsaved
 * @property {Promise<void>} read the work in the file is known
 * @property {string} [arrivedAt]
 */

/** A notebook's state. It lives on the document, because each kernel sends this module anew. @param {Context} context @returns {Page} */
export function pageOf(context) {
  const { model } = context;
  if (!model.rollingHuckepack) {
    const work = new Holding();
    const read = readFile(context).then((notebook) => {
      work.held = workIn(notebook);
    }, console.error);
    model.rollingHuckepack = { shown: new Map(), work, askers: new Set(), changes: 0, read };
    hookSaving(context, model.rollingHuckepack);
    watchClearing(model, work);
  }
  return model.rollingHuckepack;
}

/** @param {Context} context */
async function readFile(context) {
  const url = await context.urlResolver.getDownloadUrl(encodeURIComponent(context.path));
  return (await fetch(url, { cache: "no-store" })).json();
}

/** @param {Context} context @param {Page} page */
function hookSaving(context, page) {
  const { model } = context;
  const [toJSON, fromJSON] = [model.toJSON.bind(model), model.fromJSON.bind(model)];
  let written = 0;
  model.toJSON = () => {
    written = page.changes;
    try {
      return withSnapshots(toJSON(), page);
    } catch (error) {
      console.error(error); // saving matters more
      return toJSON();
    }
  };
  // "Reload Notebook from Disk", which may find another file.
  model.fromJSON = (notebook) => {
    page.work.held = workIn(notebook);
    fromJSON(notebook);
  };
  for (const name of /** @type {const} */ (["save", "saveAs"])) {
    const save = context[name].bind(context);
    context[name] = async (...options) => {
      await page.read;
      // The kernel answers in order, so its answer has all that was sent before.
      await Promise.race([[...page.askers].at(-1)?.(), new Promise((go) => setTimeout(go, PATIENCE_MS))]);
      const result = await save(...options);
      if (page.changes !== written) model.dirty = true; // while the file was on its way
      return result;
    };
  }
}

/** Discards the work on Clear Outputs of All Cells, but not when running or cutting a cell leaves none.
 * @param {import("./jupyter.js").NotebookModel} model @param {Holding} work */
function watchClearing(model, work) {
  const withOutputs = () => [...model.cells].filter((cell) => cell.outputs?.length);
  let before = withOutputs();
  const look = () => {
    if (model.isDisposed) return;
    const [cells, now] = [[...model.cells], withOutputs()];
    const emptied = !now.length && before.some((cell) => cells.includes(cell));
    if (emptied && !cells.some((cell) => cell.executionState === "running")) work.held = [];
    before = now;
  };
  model.contentChanged.connect(() => setTimeout(look));
}
