// The polar sea behind the box, and the winner's snowfall.
import { html } from "lit-html";

export const backdrop = html`<svg class="rh-ice-backdrop" viewBox="0 0 600 120" preserveAspectRatio="xMidYMin slice"
  aria-hidden="true">
  <path class="rh-ice-aurora" d="M0 34C90 4 150 50 250 22S420 44 600 6v24C440 66 350 26 260 46S90 30 0 56z"/>
  <circle class="rh-ice-sun" cx="178" cy="30" r="17"/>
  <path class="rh-ice-far" d="M0 120V62l40-20 34 20 50-34 30 30 44-8 32-26 40 36 44-12 38-28 46 40 40-18 36 18 52-34 74 40v54z"/>
  <path class="rh-ice-peak" d="M124 28l-17 12 13-1 8 6 6-6zM230 24l-15 12 11-1 8 6 7-6zM352 20l-17 13 12-2 8 7 9-7zM526 26l-18 12 14-1 9 6 12-6z"/>
  <path class="rh-ice-plain" d="M0 120V80q90-20 190-6t200-2 210 6v42z"/>
</svg>`;

/** @param {number} colour */
export const snowfall = (colour) =>
  html`<div class="rh-ice-snowfall" aria-hidden="true">${Array.from(
    { length: 44 },
    (_flake, n) =>
      html`<i class="rh-colour-${n % 3 ? colour : 0}" style="left: ${(n * 37) % 100}%; animation-delay: ${(n * 173) % 1900}ms"></i>`,
  )}</div>`;
