// A pair of scales. Each little block is 1/36 of a row, won or lost on average.
import { html, nothing, svg } from "lit-html";
import { _ } from "../core/words.js";
import { dials } from "./panel.js";
import { prose } from "./prose.js";

const ARM = 115;
const MOST_TILT = 16;

/**
 * @param {number} side -1 for the left pan
 * @param {number} blocks
 * @param {number} tilt in degrees
 * @param {string} label
 */
function pan(side, blocks, tilt, label) {
  const angle = (tilt * Math.PI) / 180;
  const across = blocks > 100 ? 20 : 10;
  const size = 84 / across;
  const pile = Array.from({ length: blocks }, (_empty, index) => {
    const [x, y] = [(index % across) * size - 42, -(Math.floor(index / across) + 1) * size - 16];
    return svg`<rect x=${x} y=${y} width=${size * 0.88} height=${size * 0.88} rx="1"/>`;
  });
  const at = `translate(${side * ARM * Math.cos(angle)}px, ${side * ARM * Math.sin(angle)}px)`;
  return svg`<g class="rh-tilting" style="transform: ${at}">
    <g class=${side < 0 ? "rh-gain" : "rh-loss"}>${pile}</g>
    <path class="rh-brass" d="M-50 -14H50M0 -14V0"/>
    <text y="32">${label}</text><text y="51" class="rh-weight">${blocks}/36</text>
  </g>`;
}

/** @type {import("../core/frame.js").Kind<import("./panel.js").View & { gain: number, loss: number }>} */
export function balance(frame) {
  const drawDials = dials(frame);
  return (view) => {
    if (view.waiting) return nothing;
    // The smallest difference must still be seen.
    const excess = view.loss - view.gain;
    const tilt = Math.sign(excess) * Math.min(MOST_TILT, 3 + Math.abs(excess) / 2);
    const label = _("A balance: gain {gain}/36, loss {loss}/36", { gain: view.gain, loss: view.loss });
    return html`<div class="rh-sides">
      <div class="rh-stack">${drawDials(view)}<div role="status">${prose(view.report)}</div></div>
      <svg class="rh-scales" viewBox="-180 -105 360 200" role="img" aria-label=${label}>
        <path class="rh-stand" d="M0 0-26 88H26Z"/>
        <path class="rh-brass rh-tilting" d="M${-ARM} 0H${ARM}" style="transform: rotate(${tilt}deg)"/>
        <circle r="7" class="rh-stand"/>
        ${pan(-1, view.gain, tilt, _("Gain"))}${pan(1, view.loss, tilt, _("Loss"))}
      </svg>
    </div>`;
  };
}
