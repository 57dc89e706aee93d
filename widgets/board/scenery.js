// The mountain behind the fields. It is wider than any frame, so that no edge shows.
import { svg } from "lit-html";
import { CELL, centre, extent } from "./geometry.js";

/** @param {number} x @param {number} y @param {number} size */
const fir = (x, y, size) => svg`<g transform="translate(${x} ${y}) scale(${size})">
  <path class="rh-trunk" d="M-2 0h4v-8h-4z"/>
  <path class="rh-fir" d="M-13-6h26L5-19h5L3-30h3L0-41l-6 11h3l-7 11h5z"/></g>`;

/** @param {number} x @param {number} y @param {number} size */
const cloud = (x, y, size) => svg`<path class="rh-cloud" transform="translate(${x} ${y}) scale(${size})"
  d="M-26 8a10 10 0 0 1 1-20 15 15 0 0 1 28-6 12 12 0 0 1 18 7 9.5 9.5 0 0 1 1 19z"/>`;

/** @param {import("./view.js").Board} board */
export function scenery(board) {
  const { top, width } = extent(board);
  const [edge, peak] = [width / 2, top + 8];
  /** @param {number} share of the mountain's height */
  const at = (share) => peak * share;
  const far = `M-1500 400V${at(0.4)}L${-edge - 330} ${at(0.7)}l110 ${-at(0.2)}L${-edge - 70} ${at(0.8)}
    L0 ${at(0.4)}L${edge + 50} ${at(0.72)}l120 ${-at(0.24)}L${edge + 300} ${at(0.66)}L1500 ${at(0.3)}V400z`;
  const shoulder = Math.min(edge, 130);
  const cap = `${-shoulder} ${peak + 92}L-62 ${peak + 26}l26 4L0 ${peak}l40 30 24-6L${shoulder} ${peak + 96}`;
  const mountain = `M${-edge - 190} 400V20L${-edge - 40} ${at(0.42)}L${cap}L${edge + 30} ${at(0.45)}L${edge + 200} 20V400z`;
  const trees = [12, 46, 84, 130, 190, 250].flatMap((out, index) =>
    [-1, 1].map((side) =>
      fir(side * (edge + out - 22), 2 + ((index * 7 + side * 4) % 16), 1 + (index % 3) / 4),
    ),
  );
  return svg`<g aria-hidden="true">
    <circle class="rh-sun" cx=${edge - 26} cy=${top + 34} r="21"/>
    ${cloud(-edge + 34, top + 44, 1)}${cloud(edge + 70, top + 96, 1.3)}${cloud(-edge - 90, top + 110, 0.9)}
    <path class="rh-far" d=${far}/>
    <path class="rh-mountain" d=${mountain}/>
    <path class="rh-snow" d="M${cap}l-34-8-26 24-30-18-38 22-40-22-32 16-26-24z"/>
    <path class="rh-meadow" d="M-1500 400V-20H${-edge - 160}Q0-62 ${edge + 160}-20H1500V400z"/>
    ${trees}${paths(board)}
  </g>`;
}

/** A path wherever a piece can step. @param {import("./view.js").Board} board */
function paths(board) {
  const spots = new Map(board.fields.map((field) => [field.name, centre(field)]));
  const lines = board.fields.flatMap((field) => {
    const from = centre(field);
    const ends = field.neighbours.map((name) => spots.get(name) ?? from);
    if (field.row === 1) ends.push({ x: Math.max(-1.6 * CELL, Math.min(1.6 * CELL, from.x)), y: 0 });
    return ends.map((to) => `M${from.x} ${from.y}L${to.x} ${to.y}`);
  });
  return svg`<path class="rh-paths" d=${lines.join("")}/>`;
}
