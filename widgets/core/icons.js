// Line icons on a grid of 24. Drawn here, because school machines lack emoji and block web fonts.
import { html } from "lit-html";

export const PATHS = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
  new: "M12 5v14M5 12h14",
  rules: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.2.8-2 1.5-2 3M12 19v.1",
  more: "M4 7h16M4 12h16M4 17h16",
  grid: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  hint: "M9 17h6M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8",
  reroll: "M19 8a8 8 0 1 0 1 5M20 3v5.5h-5.5",
  plus_one: "M7 8v8M3 12h8M15 8l4-3v14",
  flag: "M6 21V4M6 4h13l-3.5 4.5L19 13H6",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  computer: "M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M2 12v3M22 12v3",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  dials: "M3 7h18M3 17h18M9 4v6M16 14v6",
  pause: "M8 5v14M16 5v14",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10a2 2 0 1 0 .1 0",
  tick: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6 6 18",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="rh-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}/></svg>`;
