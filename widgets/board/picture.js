// The board as one SVG: fields, pieces, and what the roll reaches.
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { PATHS } from "../core/icons.js";
import { pips } from "../core/pips.js";
import { act } from "../core/playing.js";
import { _ } from "../core/words.js";
import { around, CELL, centre, extent, ROW, STOREY, spot, stand } from "./geometry.js";
import { scenery } from "./scenery.js";

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {import("./view.js").View} View */

/** @param {import("./view.js").Ability} ability */
export const abilityName = (ability) => (ability === "reroll" ? _("Reroll") : _("Plus one"));

/** @param {import("./view.js").Step} step */
export const stepSum = (step) => (step.way === "single" ? _("die: {n}", { n: step.number }) : step.sum);

/**
 * @param {Frame} frame
 * @param {import("./geometry.js").Box} [cut] shows only this part, at any size
 */
export function picture(frame, cut) {
  const view = frame.view;
  const { left, top, width, height } = cut ?? extent(view.board);
  // Fields never shrink below a fingertip; a large board scrolls instead.
  const least = `min-width:${(width * 44) / CELL}px;min-height:${(height * 44) / ROW}px`;
  const backToFront = [...view.pieces].sort(
    (a, b) => spot(view, a.field).y - spot(view, b.field).y || a.level - b.level,
  );
  return html`<svg class="rh-picture" viewBox="${left} ${top} ${width} ${height}" style=${cut ? nothing : least}
    role="group" aria-label=${_("The board")}>
    ${guard([view.board.text], () => scenery(view.board))}
    <g class="rh-start">
      <rect x="-140" y="-22" width="280" height="54" rx="18"/>
      <text y="10" opacity=${view.pieces.some((piece) => piece.field === "start") ? 0 : 1}>${_("Start")}</text>
    </g>
    ${view.board.fields.map((field) => tile(frame, field))}
    ${fallLine(view)}
    ${repeat(
      backToFront,
      (piece) => piece.number,
      (piece) => cube(view, piece),
    )}
    ${view.steps.map((step) => pill(view, step))}
  </svg>`;
}

/** A position that is only looked at. @param {import("./view.js").Position} position @param {string} label */
export const stillScene = (position, label) =>
  html`<div class="rh-scene" role="img" aria-label=${label}><div class="rh-scroller" inert aria-hidden="true">
    ${picture(/** @type {Frame} */ ({ view: position }))}</div></div>`;

/**
 * @param {Frame} frame
 * @param {import("./view.js").Field} field
 */
function tile(frame, field) {
  const view = frame.view;
  const { x, y } = centre(field);
  const [goal, lit] = [field.row === view.board.rows, view.steps.some((step) => step.field === field.name)];
  const kind = goal ? "goal" : field.mark === "checkpoint" ? "checkpoint" : field.mark ? "ability" : "plain";
  const badge = goal ? "trophy" : field.mark === "checkpoint" ? "flag" : field.mark;
  const step = () => act(frame, `move ${field.name}`);
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    step();
  };
  return svg`<g class="rh-field rh-${kind} ${lit ? "rh-lit" : ""}" transform="translate(${x} ${y})"
    data-field=${field.name} data-once role="button" tabindex=${lit ? 0 : -1}
    aria-label=${describe(view, field, goal)} @click=${step} @keydown=${press}>
    <rect class="rh-target" x=${-CELL / 2} y=${-ROW / 2} width=${CELL} height=${ROW}/>
    <rect class="rh-glow" x="-34" y="-29" width="68" height="61" rx="19"/>
    <rect class="rh-edge" x="-28" y="-18" width="56" height="45" rx="14"/>
    <rect class="rh-face" x="-28" y="-23" width="56" height="45" rx="14"/>
    <text class="rh-name" y="18.5">${field.name}</text>
    <text class="rh-printed" y="7">${field.number}</text>
    ${
      badge
        ? svg`<g class="rh-badge" transform="translate(25 -18)"><circle r="11"/>
      <path transform="scale(.62) translate(-12 -12)" d=${PATHS[badge]}/></g>`
        : nothing
    }
    ${field.name === view.restart ? svg`<rect class="rh-net" x="-33" y="-28" width="66" height="59" rx="18"/>` : nothing}
  </g>`;
}

/**
 * @param {View} view
 * @param {import("./view.js").Field} field
 * @param {boolean} goal
 */
function describe(view, field, goal) {
  const tower = view.pieces.filter((piece) => piece.field === field.name).sort((a, b) => b.level - a.level);
  const mark = field.mark === "checkpoint" ? _("Checkpoint") : field.mark && abilityName(field.mark);
  const pieces = tower.map((piece) => _("piece {n} of {name}", { n: piece.number, name: piece.owner }));
  return [`${field.name}: ${field.number}`, goal && _("Goal"), mark, ...pieces].filter(Boolean).join(", ");
}

/**
 * A die seen from the front and above. In a tower, the numeral on its side stays in sight.
 * @param {View} view
 * @param {import("./view.js").Piece} piece
 */
function cube(view, piece) {
  const { x, y } = stand(view, piece);
  const active = piece.number === (view.winner || view.piece);
  return svg`<g class="rh-piece rh-colour-${piece.colour} ${active ? "rh-active" : ""}" aria-hidden="true"
    data-piece=${piece.number} data-on=${piece.field} style="transform:translate(${x}px,${y}px)">
    <rect class="rh-side" x="-18" y="-18" width="36" height="45" rx="8"/>
    <rect class="rh-top" x="-18" y="-18" width="36" height="33" rx="8"/>
    <g transform="translate(0 -1.5)">${pips(piece.number, 33)}</g>
    <text y="25">${piece.number}</text>
    ${active ? svg`<path class="rh-pointer" d="M-33 11l13 9-13 9z"/>` : nothing}
  </g>`;
}

/** The active piece's surroundings, as a small picture. @param {View} view @param {string} label */
export function snapshot(view, label) {
  const cut = around(view.board, spot(view, view.pieces[view.piece - 1].field));
  return html`<div class="rh-scene" role="img" aria-label=${label}>
    <div inert aria-hidden="true">${picture(/** @type {Frame} */ ({ view }), cut)}</div></div>`;
}

/** Where a miss would take the piece. @param {View} view */
function fallLine(view) {
  const piece = view.pieces[view.piece - 1];
  if (view.safe || view.winner || piece.field === view.restart) return nothing;
  const from = spot(view, piece.field);
  const { x, y } =
    view.restart === "start" ? stand(view, { ...piece, field: "start" }) : spot(view, view.restart);
  const to = { x, y: view.restart === "start" ? y : y - 26 }; // clear of the checkpoint's number
  const swing = (from.x + to.x) / 2 + (from.x < 0 ? -70 : 70);
  const line = `M${from.x} ${from.y}Q${swing} ${(from.y + to.y) / 2} ${to.x} ${to.y}`;
  return svg`<g class="rh-fall-line" aria-hidden="true"><path d=${line}/><circle cx=${to.x} cy=${to.y} r="6"/></g>`;
}

/**
 * @param {View} view
 * @param {import("./view.js").Step} step
 */
function pill(view, step) {
  const { x, y } = spot(view, step.field);
  const height = view.pieces.filter((piece) => piece.field === step.field).length;
  const above = height ? 33 + (height - 1) * STOREY : 29; // clear of the top piece's pips
  return svg`<g class="rh-pill" transform="translate(${x} ${y - above})" aria-hidden="true">
    <rect x="-35" y="-10" width="70" height="20" rx="10"/><text y="4.5">${stepSum(step)}</text></g>`;
}
