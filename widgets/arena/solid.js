// The 3D view. It draws only when asked, so that a game which waits costs no battery.
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { DIE, EXTENT, LENGTH, WALL, WIDTH } from "./box.js";
import { arena, die, discard, FREEBOARD, ring, seal, shadow } from "./models.js";

const TILT = 0.5; // radians from straight above

/**
 * @param {() => void} lost called if the browser takes the context away
 * @returns {import("./view.js").Painter | null} null where there is no WebGL
 */
export function solidPainter(lost) {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias: true, alpha: true, powerPreference: "low-power" });
  if (!context) return null;
  canvas.addEventListener("webglcontextlost", lost);
  const renderer = new WebGLRenderer({ canvas, context });
  const [world, camera] = [lit(), new PerspectiveCamera(24, 1, 300, 4000)];
  let [width, height] = [1, 1];
  let things = new Group();
  /** @type {{ dice: Group[][], seals: Group[], shadows: import("three").Mesh[], ring: import("three").Mesh }} */
  let cast;

  return {
    canvas,
    resize(across, high) {
      [width, height] = [across, high];
      renderer.setPixelRatio(Math.min(2, devicePixelRatio));
      renderer.setSize(width, height, false);
      frameTheBox(camera, width / height);
    },
    dress(art) {
      world.remove(things);
      discard(things);
      // A colour has four dice, and for a moment one more while one flies to its ice block.
      const dice = art.paints.map(die).map((first) => [first, ...[1, 2, 3, 4].map(() => first.clone())]);
      const shadows = new Array(dice.length + 4).fill(shadow()).map((spot) => spot.clone());
      cast = { dice, shadows, seals: art.paints.map(seal), ring: ring() };
      things = new Group().add(arena(art), ...dice.flat(), ...shadows, ...cast.seals, cast.ring);
      world.add(things);
    },
    draw(scene) {
      cast.dice.forEach((dice, seat) => {
        const pieces = scene.pieces.filter((piece) => piece.colour === seat + 1);
        dice.forEach((model, index) => {
          model.visible = index < pieces.length;
          if (!model.visible) return;
          const { pose, size, sunk } = pieces[index];
          model.position.set(pose[0], pose[1], pose[2] - sunk * (FREEBOARD + DIE * 0.6));
          model.quaternion.set(pose[4], pose[5], pose[6], pose[3]).normalize();
          model.scale.setScalar(Math.max(size, 0.01));
        });
      });
      cast.shadows.forEach((spot, index) => {
        const piece = scene.pieces[index];
        spot.visible = piece !== undefined && !piece.sunk;
        if (!spot.visible) return;
        const [x, y, z] = piece.pose;
        spot.position.set(x + 0.3 * z, y - 0.1 * z, 0.3);
        spot.scale.setScalar(Math.max(piece.size, 0.01));
      });
      for (const { colour, x, y, heading, hop } of scene.seals) {
        cast.seals[colour - 1].position.set(x, y, WALL + hop);
        cast.seals[colour - 1].rotation.z = heading;
      }
      cast.ring.visible = scene.ring !== null;
      if (scene.ring) cast.ring.position.set(scene.ring[0], scene.ring[1], 1.7);
      renderer.render(world, camera);
    },
    toScreen(x, y, z = 0) {
      const point = new Vector3(x, y, z).project(camera);
      return [((1 + point.x) * width) / 2, ((1 - point.y) * height) / 2];
    },
    toFloor(left, top) {
      const eye = camera.position;
      const ray = new Vector3((2 * left) / width - 1, 1 - (2 * top) / height, 0).unproject(camera).sub(eye);
      return [eye.x - (ray.x * eye.z) / ray.z, eye.y - (ray.y * eye.z) / ray.z];
    },
    close() {
      // Browsers allow about 16 contexts, and do not free one just because its canvas has left the page.
      canvas.removeEventListener("webglcontextlost", lost);
      discard(things);
      renderer.dispose();
      if (!context.isContextLost()) renderer.forceContextLoss();
    },
  };
}

function lit() {
  const sky = new HemisphereLight("#ffffff", "#1d3a70", 1.9);
  sky.position.set(0, 0, 1);
  const sun = new DirectionalLight("#fffdf8", 1.45);
  sun.position.set(WIDTH / 2 - 230, LENGTH / 2 + 40, 580);
  sun.target.position.set(WIDTH / 2, LENGTH / 2, 0);
  return new Scene().add(sky, sun, sun.target);
}

/** Moves the camera back until the whole box is in the picture. @param {PerspectiveCamera} camera @param {number} aspect */
function frameTheBox(camera, aspect) {
  const middle = new Vector3(WIDTH / 2, 218, 0);
  const { left, near, far } = EXTENT;
  // The near end of the porches may be cut a little: it is the floe that should be large.
  const shown = [
    new Vector3(left, near / 2, WALL + 14),
    new Vector3(0, near - 26, 0),
    new Vector3(0, far, WALL + 30),
  ];
  camera.aspect = aspect;
  camera.up.set(0, 0, 1);
  camera.updateProjectionMatrix();
  for (let away = 900; away < 3000; away += 10) {
    camera.position.set(middle.x, middle.y - away * Math.sin(TILT), away * Math.cos(TILT));
    camera.lookAt(middle);
    camera.updateMatrixWorld();
    const points = shown.map((point) => point.clone().project(camera));
    if (points.every(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) < 0.99)) break;
  }
}
