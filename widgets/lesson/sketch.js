// A question's picture, from the shapes of learners/sketches.py.
import { html, svg } from "lit-html";
import { _ } from "../core/words.js";

/** @typedef {{ width: number, height: number, shapes: any[][], fills: Record<string, string | null> }} Sketch */

const PIXELS_A_MILLIMETRE = 4.6;
const LETTER = 0.56; // about how wide one is, in ems

/** @param {Sketch} drawn */
export function sketch({ width, height, shapes, fills }) {
  const parts = shapes.map(([kind, ...shape]) => {
    if (kind === "Path")
      return svg`<polyline points=${shape[0].join(" ")} fill=${fills[shape[1]] ?? "none"}/>`;
    if (kind === "Box") {
      const [x, y, across, down, colour, radius] = shape;
      return svg`<rect x=${x} y=${y} width=${across} height=${down} rx=${radius} fill=${fills[colour] ?? "none"}/>`;
    }
    const [x, y, text, size, room] = shape;
    const fitted = Math.min(size, room / (LETTER * text.length));
    return svg`<text x=${x} y=${y + 0.35 * fitted} font-size=${fitted}>${text}</text>`;
  });
  return html`<svg class="rh-sketch" role="img" aria-label=${_("A picture of the exercise")}
    viewBox="-2 -2 ${width + 4} ${height + 4}" width=${Math.round((width + 4) * PIXELS_A_MILLIMETRE)}>${parts}</svg>`;
}
