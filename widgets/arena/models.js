// The meshes of the 3D view.
import {
  BoxGeometry,
  CanvasTexture,
  CircleGeometry,
  ExtrudeGeometry,
  Group,
  LinearFilter,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Shape,
  SphereGeometry,
  SRGBColorSpace,
  TorusGeometry,
  Vector2,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { pipSpots } from "../core/pips.js";
import { fill, oval } from "./art.js";
import { BLOCK, blockAt, DIE, EXTENT, FACES, LENGTH, PORCH, RIM, WALL, WIDTH } from "./box.js";

/** How far the floe is drawn above the water. The physics has both level. */
export const FREEBOARD = 4;

/** @typedef {import("./art.js").Paint} Paint */

/** A canvas as a texture, without mipmaps, which would blur the numbers. @param {HTMLCanvasElement} canvas */
const texture = (canvas) =>
  Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    generateMipmaps: false,
    minFilter: LinearFilter,
  });

/** The box with the floe, the track and the ice blocks. @param {import("./art.js").Art} art */
export function arena({ floor, tops, outline, paints, tones }) {
  const water = new PlaneGeometry(WIDTH, LENGTH).translate(WIDTH / 2, LENGTH / 2, -FREEBOARD);
  const shore = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
  const floe = new ExtrudeGeometry(shore, { depth: FREEBOARD, bevelEnabled: false }).translate(
    0,
    0,
    -FREEBOARD,
  );
  const snow = texture(floor);
  snow.repeat.set(1 / WIDTH, 1 / LENGTH); // an extrusion's texture is measured in mm

  /** @param {number[]} size @param {number[]} middle */
  const wall = ([across, along], [x, y]) =>
    new BoxGeometry(across, along, WALL + FREEBOARD).translate(x, y, (WALL - FREEBOARD) / 2);
  const walls = mergeGeometries([
    ...[-RIM / 2, WIDTH + RIM / 2].map((x) => wall([RIM, LENGTH + PORCH], [x, (LENGTH - PORCH) / 2])),
    wall([WIDTH + 2 * RIM, RIM], [WIDTH / 2, LENGTH + RIM / 2]),
    ...paints.map((_paint, index) => wall([BLOCK, BLOCK], blockAt(index, paints.length))),
  ]);
  const { left, right, near, far } = EXTENT;
  const lid = new PlaneGeometry(right - left, far - near).translate(
    (left + right) / 2,
    (near + far) / 2,
    WALL + 0.3,
  );
  /** @param {number} emissiveIntensity */
  const ice = (emissiveIntensity) =>
    new MeshLambertMaterial({ color: tones.wall, emissive: tones.edge, emissiveIntensity });
  // The large faces are unlit, with their shade painted on: machines without a graphics card keep up that way.
  return new Group().add(
    new Mesh(water, new MeshBasicMaterial({ map: texture(floor) })),
    new Mesh(floe, [new MeshBasicMaterial({ map: snow }), ice(0.3)]),
    new Mesh(walls, ice(0.45)),
    new Mesh(lid, new MeshBasicMaterial({ map: texture(tops), alphaTest: 0.5 })),
  );
}

/** A soft spot under a die, which tells the eye how high it flies. */
export function shadow() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const pen = /** @type {import("./art.js").Pen} */ (canvas.getContext("2d"));
  const shade = pen.createRadialGradient(16, 16, 8, 16, 16, 16);
  shade.addColorStop(0, "#10284a70");
  shade.addColorStop(1, "#10284a00");
  fill(pen, shade, oval(16, 16, 16));
  const soft = new MeshBasicMaterial({ map: texture(canvas), transparent: true, depthWrite: false });
  return new Mesh(new PlaneGeometry(1.7 * DIE, 1.7 * DIE), soft);
}

/** @param {Paint} paint */
export function die(paint) {
  const pips = FACES.flatMap(({ pips: count, out, right, up }) => {
    const face = new Matrix4().makeBasis(new Vector3(...right), new Vector3(...up), new Vector3(...out));
    return pipSpots(count).map(([a, b]) =>
      new CircleGeometry(1.65, 14)
        .translate((a * DIE) / 4, (-b * DIE) / 4, DIE / 2 + 0.12)
        .applyMatrix4(face),
    );
  });
  const gloss = new MeshPhongMaterial({ color: paint.body, shininess: 60, specular: "#333" });
  return new Group().add(
    new Mesh(new RoundedBoxGeometry(DIE, DIE, DIE, 3, 2), gloss),
    new Mesh(mergeGeometries(pips), new MeshLambertMaterial({ color: paint.pips })),
  );
}

/** A seal that looks along +x. @param {Paint} paint */
export function seal(paint) {
  /** @param {number[]} at @param {number[]} radii */
  const blob = ([x, y, z], [a, b = a, c = a], turn = 0) =>
    new SphereGeometry(1, 14, 10).scale(a, b, c).rotateZ(turn).translate(x, y, z);
  /** @param {(side: number) => import("three").BufferGeometry[]} half */
  const both = (half) => [...half(-1), ...half(1)];
  /** @type {[string, import("three").BufferGeometry[]][]} */
  const parts = [
    [
      paint.body,
      [blob([-2, 0, 4.5], [10, 5.6, 5]), blob([3.5, 0, 7], [5.5, 5.4, 7]), blob([6, 0, 14], [5.6])],
    ],
    [
      paint.shade,
      both((side) => [
        blob([-12.5, 2.6 * side, 2.5], [4, 2, 1], -0.7 * side),
        blob([3, 6.4 * side, 1.2], [4.2, 2.1, 1], -0.9 * side),
      ]),
    ],
    ["#fff", both((side) => [blob([10.6, 1.4 * side, 13.6], [2.1])])],
    ["#141a2b", [blob([12, 0, 15.2], [1.2]), ...both((side) => [blob([9.2, 2.6 * side, 17.4], [1.2])])]],
  ];
  return new Group().add(
    ...parts.map(
      ([color, blobs]) => new Mesh(mergeGeometries(blobs), new MeshPhongMaterial({ color, shininess: 40 })),
    ),
  );
}

export const ring = () =>
  new Mesh(new TorusGeometry(15, 2.1, 10, 36), new MeshPhongMaterial({ color: "#ff7a00", shininess: 80 }));

/** Frees an object's memory on the graphics card. @param {import("three").Object3D} thing */
export function discard(thing) {
  thing.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry.dispose();
    for (const material of [part.material].flat()) {
      material.map?.dispose();
      material.dispose();
    }
  });
}
