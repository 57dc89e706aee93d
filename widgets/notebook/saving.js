// Puts the work, and a still picture of each widget, into the saved notebook. work/files.py reads it.
import { savesIn } from "../core/store.js";
import { snapshot } from "./snapshot.js";

/** @typedef {import("./jupyter.js").NotebookFile} NotebookFile */

export const VIEW = "application/vnd.jupyter.widget-view+json";
/** The save as text: a browser that parsed it would round the seeds. */
const WORK = "application/x-rolling-huckepack-work";
export const OURS = "rolling_huckepack";

// The widget's own output stays, so that a reloaded page finds the running game. JupyterLab has no fallback for
// a missing model, so these rules show one of the two. An untrusted notebook has neither them nor widgets.
const LIVE = ":has(.jp-OutputArea-output > .lm-Widget)";
const EITHER = `<style>.jp-OutputArea-child:has(+ * .rh-saved):not(${LIVE}),
.jp-OutputArea-child${LIVE} + :has(.rh-saved) { display: none !important }</style>`;

/** @param {NotebookFile} notebook */
const outputsOf = (notebook) => notebook.cells.flatMap((cell) => cell.outputs ?? []);

/** Adds the still pictures and the work to a notebook, in place. @param {NotebookFile} notebook @param {import("./page.js").Page} page */
export function withSnapshots(notebook, { shown, work }) {
  let live = false;
  for (const cell of notebook.cells) {
    if (!cell.outputs) continue;
    const outputs = cell.outputs.filter(({ data }) => !data?.[WORK] || data["text/html"]);
    cell.outputs = outputs;
    for (const [n, output] of outputs.entries()) {
      const view = output.data?.[VIEW];
      const still = view && snapshot(shown.get(view.model_id));
      if (!still) continue;
      output.data = { [VIEW]: view, "text/plain": "", "text/html": "<span></span>" };
      if (!outputs[n + 1]?.metadata?.[OURS])
        outputs.splice(n + 1, 0, { output_type: "display_data", data: {}, metadata: { [OURS]: {} } });
      outputs[n + 1].data = {
        ...outputs[n + 1].data,
        "text/html": EITHER + still.html,
        "text/plain": still.text,
      };
      live = true;
    }
  }
  for (const output of outputsOf(notebook)) delete output.data?.[WORK];
  work.held = work.toWrite(live);
  const first = outputsOf(notebook).find((output) => output.metadata?.[OURS]);
  const last = notebook.cells.filter((cell) => cell.outputs).at(-1);
  for (const [n, { tag, time, text }] of work.held.entries()) {
    /** @type {import("./jupyter.js").Output} */
    const output = (n === 0 && first) || { output_type: "display_data", data: { "text/plain": "" } };
    output.data = { ...output.data, [WORK]: text };
    output.metadata = { [OURS]: { tag, time } };
    if (output !== first) last?.outputs?.push(output);
  }
  return notebook;
}

/** Each piece of work in a notebook. @param {NotebookFile} notebook @returns {import("../core/store.js").Copy[]} */
export const workIn = (notebook) =>
  outputsOf(notebook)
    .filter((output) => output.data?.[WORK])
    .map((output, n) => {
      const { tag = n, time = 0 } = output.metadata?.[OURS] ?? {};
      const text = [output.data?.[WORK]].flat().join("");
      return { tag: String(tag), time: Number(time), keys: Object.keys(savesIn(text)), text };
    });
