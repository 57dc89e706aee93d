// A question's picture, from the shapes of questions/sketches.py.
import { html, nothing, svg } from "lit-html";
import { _ } from "../core/words.js";

/**
 * @typedef {[kind: "Path", points: number[][], colour: string]
 *   | [kind: "Box", x: number, y: number, width: number, height: number, colour: string, radius: number]
 *   | [kind: "Label", x: number, y: number, text: string, size: number, room: number]} Shape
 * @typedef {{ width: number, height: number, shapes: Shape[], fills: Record<string, string | null>,
 *   tallies: boolean }} Sketch
 */

const PIXELS_A_MILLIMETRE = 4.6;
const FOR_FINGERS = 7.4; // a box of 6 mm is then 44 pixels wide
const LETTER = 0.64; // about how wide one is, in ems

/** @param {EventOn<SVGElement>} event */
function tick({ target }) {
  if (target.matches("[data-ticks]")) target.toggleAttribute("data-ticked");
}

/** @param {Sketch} drawn */
export function sketch({ width, height, shapes, fills, tallies }) {
  const parts = shapes.map((shape) => {
    if (shape[0] === "Path")
      return svg`<polyline points=${shape[1].join(" ")} fill=${fills[shape[2]] ?? "none"}/>`;
    if (shape[0] === "Box") {
      const [, x, y, across, down, colour, radius] = shape;
      return svg`<rect x=${x} y=${y} width=${across} height=${down} rx=${radius} fill=${fills[colour] ?? "none"}
        ?data-ticks=${tallies && colour === "plain"}/>`;
    }
    const [, x, y, text, size, room] = shape;
    const fitted = Math.min(size, room / (LETTER * text.length));
    return svg`<text x=${x} y=${y + 0.35 * fitted} font-size=${fitted}>${text}</text>`;
  });
  const scale = tallies ? FOR_FINGERS : PIXELS_A_MILLIMETRE;
  return html`<svg class="rh-sketch" role="img" aria-label=${_("A picture of the exercise")}
    viewBox="-2 -2 ${width + 4} ${height + 4}" width=${Math.round((width + 4) * scale)} @click=${tick}>${parts}
    ${tallies ? svg`<text x=${width / 2} y=${height + 1.4} font-size="1.9">${_("Tap boxes to keep count.")}</text>` : nothing}</svg>`;
}
