// The copy of a teacher's own lesson that is handed out: without her answers, and without the notes for her.
import { downloadBytes } from "../core/files.js";
import { OURS } from "./saving.js";

/** @typedef {import("./jupyter.js").Context} Context */

/** Whether this is a teacher's copy: notebooks/write_a_lesson.ipynb, or a duplicate of it. @param {Context} context */
export const isTeachers = (context) => !!context.model.getMetadata(OURS)?.teachers_copy;

/** @param {Context} context */
export function downloadForStudents(context) {
  const notebook = context.model.sharedModel.toJSON();
  const { kernelspec, language_info } = notebook.metadata;
  const cells = notebook.cells
    .filter((cell) => !cell.metadata.tags?.includes("lab-only"))
    .map((cell) => (cell.cell_type === "code" ? { ...cell, outputs: [], execution_count: null } : cell));
  const text = JSON.stringify({ ...notebook, cells, metadata: { kernelspec, language_info } }, null, 1);
  downloadBytes(context.path.replace(/.*\//, ""), new TextEncoder().encode(text));
}
