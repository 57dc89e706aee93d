// The view from above, on a plain canvas. It needs no WebGL.
import { pipSpots } from "../core/pips.js";
import { fill, oval, square, stroke } from "./art.js";
import { DIE, EXTENT, FACES, LENGTH, WIDTH } from "./box.js";

/** @typedef {import("./art.js").Pen} Pen */

/** @returns {import("./view.js").Painter} */
export function flatPainter() {
  const canvas = document.createElement("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const [across, along] = [EXTENT.right - EXTENT.left, EXTENT.far - EXTENT.near];
  let [zoom, left, bottom, ratio] = [1, 0, 0, 1];
  /** @type {import("./art.js").Art} */
  let art;
  return {
    canvas,
    resize(width, height) {
      ratio = Math.max(2, devicePixelRatio);
      [canvas.width, canvas.height] = [width * ratio, height * ratio];
      zoom = Math.min((width - 8) / across, (height - 8) / along);
      left = (width - WIDTH * zoom) / 2;
      bottom = (height + (EXTENT.far + EXTENT.near) * zoom) / 2;
    },
    dress(fresh) {
      art = fresh;
    },
    draw(scene) {
      pen.resetTransform();
      pen.clearRect(0, 0, canvas.width, canvas.height);
      pen.setTransform(zoom * ratio, 0, 0, zoom * ratio, left * ratio, bottom * ratio);
      pen.drawImage(art.floor, 0, -LENGTH, WIDTH, LENGTH);
      pen.drawImage(art.tops, EXTENT.left, -EXTENT.far, across, along);
      pen.scale(1, -1);
      if (scene.ring) {
        stroke(pen, "#7a3500", 4.5, oval(scene.ring[0], scene.ring[1], 15));
        stroke(pen, "#ff8a1a", 3, oval(scene.ring[0], scene.ring[1], 15));
      }
      for (const seal of scene.seals) drawSeal(pen, seal, art.paints[seal.colour - 1]);
      for (const piece of [...scene.pieces].sort((a, b) => a.pose[2] - b.pose[2])) {
        drawDie(pen, piece, art.paints[piece.colour - 1]);
      }
    },
    toScreen: (x, y) => [left + x * zoom, bottom - y * zoom],
    toFloor: (x, y) => [(x - left) / zoom, (bottom - y) / zoom],
    close() {},
  };
}

/** A direction of the die's own frame, in the box's. @param {number[]} pose @param {number[]} direction */
function turned([, , , w, i, j, k], [x, y, z]) {
  const [a, b, c] = [2 * (j * z - k * y), 2 * (k * x - i * z), 2 * (i * y - j * x)];
  return [x + w * a + j * c - k * b, y + w * b + k * a - i * c, z + w * c + i * b - j * a];
}

/** @param {Pen} pen @param {import("./scene.js").Piece} piece @param {import("./art.js").Paint} paint */
function drawDie(pen, { pose, size, sunk }, paint) {
  const [x, y, z] = pose;
  const half = (DIE / 2) * size;
  const lift = 1.2 + Math.min(Math.max(z - DIE / 2, 0), 30) * 0.15;
  if (!sunk) fill(pen, "#10284a38", oval(x + lift, y - lift, half * 1.2));
  for (const face of FACES) {
    const [out, right, up] = [face.out, face.right, face.up].map((direction) => turned(pose, direction));
    if (out[2] < 0.02) continue;
    pen.save();
    pen.globalAlpha = 1 - 0.4 * sunk;
    pen.transform(
      right[0] * half,
      right[1] * half,
      up[0] * half,
      up[1] * half,
      x + out[0] * half,
      y + out[1] * half,
    );
    const tile = square(0, 0, 0.96, 0.25);
    fill(pen, paint.body, tile);
    stroke(pen, paint.shade, 0.1, tile);
    for (const [a, b] of pipSpots(face.pips)) fill(pen, paint.pips, oval(a * 0.5, -b * 0.5, 0.2));
    fill(pen, `rgb(10 20 50 / ${0.5 * (1 - out[2])})`, tile);
    pen.restore();
  }
}

/** @param {Pen} pen @param {import("./scene.js").Seal} seal @param {import("./art.js").Paint} paint */
function drawSeal(pen, { x, y, heading, hop }, paint) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(heading);
  pen.scale(1 + hop / 30, 1 + hop / 30);
  for (const side of [-1, 1]) {
    fill(pen, paint.shade, oval(-11, 2.4 * side, 3.6, 1.8, -0.7 * side));
    fill(pen, paint.shade, oval(1, 6 * side, 3.8, 1.8, -0.9 * side));
  }
  for (const part of [oval(-1.5, 0, 9.5, 5.2), oval(7, 0, 5)]) {
    fill(pen, paint.body, part);
    stroke(pen, paint.shade, 0.8, part);
  }
  fill(pen, "#fff", oval(10.4, 0, 2, 2.7));
  for (const [a, b] of [
    [7.6, -2.2],
    [7.6, 2.2],
    [11.6, 0],
  ])
    fill(pen, "#141a2b", oval(a, b, 1));
  pen.restore();
}
