// A die's face, for every widget that shows one.
import { html, svg } from "lit-html";

/** Which cells of a 3 × 3 grid hold a pip, by face. */
const CELLS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * The pips' centres, with -1 and 1 as the outer rows and columns.
 * @param {number} face
 * @returns {[number, number][]}
 */
export const pipSpots = (face) => CELLS[face].map((cell) => [(cell % 3) - 1, Math.floor(cell / 3) - 1]);

/**
 * The pips of a die that is `size` wide and centred on the origin, in the current colour.
 * @param {number} face
 * @param {number} size
 */
export function pips(face, size) {
  return pipSpots(face).map(
    ([x, y]) =>
      svg`<circle cx=${x * size * 0.25} cy=${y * size * 0.25} r=${size * 0.095} fill="currentColor"/>`,
  );
}

/**
 * A whole die, one em wide: white, or in the colour of seat 1 to 6.
 * @param {number} face
 * @param {number} [colour]
 */
export function die(face, colour = 0) {
  return html`<svg class="rh-die rh-colour-${colour}" viewBox="-50 -50 100 100" role="img" aria-label=${face}>
    <rect x="-47" y="-47" width="94" height="94" rx="20"/>${pips(face, 94)}
  </svg>`;
}
