// The picture: a painter's canvas, and the overlay on top of it.
import { html, render } from "lit-html";
import { paintArt } from "./art.js";
import { flatPainter } from "./flat.js";
import { overlay } from "./overlay.js";
import { IN_HAND, sceneAt } from "./scene.js";
import { solidPainter } from "./solid.js";

export class Stage {
  element = Object.assign(document.createElement("div"), { className: "rh-ice-stage", tabIndex: 0 });
  wantsAbove = false;
  #flat = flatPainter();
  #solid;
  #look = "";
  /** @type {import("./art.js").Art | undefined} */
  #art;
  /** What each painter was last given. @type {Map<object, { art?: object, size?: string, scene?: string }>} */
  #given = new Map();

  /** @param {import("./view.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
    this.element.setAttribute("role", "application");
    this.#solid = solidPainter(() => {
      this.#dropSolid();
      frame.redraw();
    });
    const resized = new ResizeObserver(() => requestAnimationFrame(() => frame.redraw()));
    resized.observe(this.element);
    frame.onClose(() => {
      resized.disconnect();
      this.#dropSolid();
    });
  }

  get has3d() {
    return this.#solid !== null;
  }

  get painter() {
    return (!this.wantsAbove && this.#solid) || this.#flat;
  }

  /** @param {import("./show.js").Show} show @param {import("./view.js").Hand} hand */
  draw(show, hand) {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const [view, painter] = [this.frame.view, this.painter];
    const look = JSON.stringify([view.floe, view.target, view.colours.length, this.frame.dark]);
    if (look !== this.#look || !this.#art) [this.#look, this.#art] = [look, paintArt(this.frame)];
    const scene = sceneAt(view, show.step, show.progress, hand);
    const [had, has] = [
      this.#given.get(painter) ?? {},
      { art: this.#art, size: [width, height, devicePixelRatio].join(), scene: JSON.stringify(scene) },
    ];
    if (has.art !== had.art) painter.dress(has.art);
    if (has.size !== had.size) painter.resize(width, height);
    if (has.art !== had.art || has.size !== had.size || has.scene !== had.scene) painter.draw(scene);
    this.#given.set(painter, has);
    const above = painter === this.#flat;
    this.element.dataset.view = above ? "above" : "3d";
    const written = overlay(view, show.step, hand, painter, { width, above });
    render(html`${painter.canvas}<svg aria-hidden="true">${written}</svg>${this.#grip(hand)}`, this.element);
  }

  /** Where a finger takes hold of the dice. The style shows it while they may be dragged. @param {import("./view.js").Hand} hand */
  #grip({ x, spot }) {
    const [left, top] = spot ? this.painter.toScreen(spot[0], spot[1]) : this.painter.toScreen(x, ...IN_HAND);
    return html`<div class="rh-ice-grip" style="left:${left}px;top:${top}px"></div>`;
  }

  #dropSolid() {
    this.#solid?.close();
    this.#solid = null;
  }
}
