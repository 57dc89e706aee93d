// Translates a chart's texts for screen readers, which Vega writes in English, and anew with each change.
import { _, isTranslated } from "../core/words.js";

/** @param {Element} part @param {string} selector */
const texts = (part, selector) => [...part.querySelectorAll(selector)].map((text) => text.textContent ?? "");

/** @param {Element} part @param {string} role @param {string} kind */
function guide(part, role, kind) {
  const title = texts(part, `.role-${role}-title text`).join(" ");
  return `${[kind, title].join(" ").trim()}: ${texts(part, `.role-${role}-label text`).join("; ")}`;
}

/** What a part is called, and its label if that needs translating. @param {Element} part @param {string} kind */
function translated(part, kind) {
  const label = part.getAttribute("aria-label") ?? "";
  if (kind === "axis") {
    return [_("Axis"), guide(part, kind, label.startsWith("X") ? _("X axis") : _("Y axis"))];
  }
  if (kind === "legend") return [_("Legend"), guide(part, kind, _("Legend"))];
  if (kind === "title" || kind === "subtitle") {
    return [kind === "title" ? _("Title") : _("Subtitle"), label.replace(/^\w+ text '(.*)'$/s, "$1")];
  }
  if (kind === "visualization") return [_("Chart"), label === "Vega visualization" ? _("Chart") : label];
  return [kind.endsWith("container") ? _("Group") : _("Data point")];
}

/**
 * Keeps the chart in `canvas` speaking the page's language. Returns the function that ends this.
 * @param {HTMLElement} canvas
 * @param {() => boolean} isDescribed whether the chart's own description tells its figures
 */
export function translateAria(canvas, isDescribed) {
  const observer = new MutationObserver(() => {
    if (!isTranslated()) return;
    for (const part of [canvas, ...canvas.querySelectorAll("[aria-roledescription]")]) {
      const kind = part.getAttribute("aria-roledescription") ?? "";
      if (!/^[a-z]/.test(kind)) continue; // ours begin with a capital
      const [name, label] = translated(part, kind);
      part.setAttribute("aria-roledescription", name);
      if (label) part.setAttribute("aria-label", label);
    }
    // A mark's label is made of the data's column names, which have no translation.
    for (const marks of isDescribed() ? canvas.querySelectorAll(".role-mark:not(.mark-group)") : []) {
      marks.setAttribute("aria-hidden", "true");
    }
    observer.takeRecords();
  });
  observer.observe(canvas, { subtree: true, childList: true, attributeFilter: ["aria-roledescription"] });
  return () => observer.disconnect();
}
