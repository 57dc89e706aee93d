// Fits the box on a small screen, where a lesson's text can push the dice at its lower end out of sight.

const SMALLEST = 260; // px

/**
 * If the scene first appears cut off below, the box is drawn in the part that shows. It grows as more comes
 * into sight, and never shrinks again, so that it keeps still during play.
 * @param {HTMLElement} scene
 * @param {AbortSignal} signal
 */
export function fitAboveTheFold(scene, signal) {
  let hidden = Number.POSITIVE_INFINITY;
  /** @param {IntersectionObserverEntry[]} sightings */
  const fit = (sightings) => {
    const { boundingClientRect: whole, intersectionRect: seen } = sightings[sightings.length - 1];
    if (!whole.height) return; // not yet on the page
    const fits = seen.height >= SMALLEST || Number.isFinite(hidden);
    hidden = fits && seen.height ? Math.min(hidden, Math.round(whole.bottom - seen.bottom)) : 0;
    scene.style.setProperty("--rh-hidden", `${hidden}px`);
    if (!hidden) watcher.disconnect();
  };
  const watcher = new IntersectionObserver(fit, { threshold: [0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.99, 1] });
  watcher.observe(scene);
  signal.addEventListener("abort", () => watcher.disconnect());
}
