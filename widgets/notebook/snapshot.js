// A widget as plain HTML that survives JupyterLab's sanitiser. It is read off the page, so it holds nothing
// that the student could not see.

/** @typedef {import("./jupyter.js").Widget} Widget */
/** @typedef {SVGSVGElement & { bitmap?: string }} ChartSvg a large chart comes with a bitmap of itself */

const KEPT =
  /^(p|b|strong|em|del|sub|sup|code|pre|br|ul|ol|li|blockquote|table|thead|tbody|tr|th|td|h\d|div)$/;
const LEFT_OUT = `[hidden], [aria-hidden=true], svg, canvas, select, dialog, details:not([open]), .rh-offer,
  .rh-messages, .rh-unseen, .rh-my-work, button:not([aria-pressed=true]), [type=checkbox], [type=file]`;
const CARD = "border: 1px solid #bbb; border-radius: 8px; padding: 8px 12px; margin: 4px 0";
const ANSWER = "border: 1px solid #888; border-radius: 4px; padding: 1px 6px; white-space: pre-wrap";

/** The widgets in a box, or the one widget. @param {Widget} [model] @returns {Widget[]} */
export const parts = (model) => (model ? (model.get("children")?.flatMap(parts) ?? [model]) : []);

/** @param {string} tag @param {(Node | string)[]} content @param {Record<string, string>} [attributes] */
function made(tag, content, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...content);
  return element;
}

/** @param {HTMLElement} figure */
function picture(figure) {
  const [svg, alt] = [figure.querySelector("svg.marks"), figure.getAttribute("aria-label") ?? ""];
  if (!svg) return made("p", [alt]);
  const drawn = () =>
    new XMLSerializer()
      .serializeToString(svg)
      .replace(/ (aria-[\w-]+|role|class|pointer-events)="[^"]*"/g, "")
      .replace(/[%#]/g, encodeURIComponent)
      .replace(/['"]/g, (quote) => (quote === '"' ? "'" : "&apos;"));
  const src = /** @type {ChartSvg} */ (svg).bitmap ?? `data:image/svg+xml;charset=utf-8,${drawn()}`;
  const paper = getComputedStyle(figure).getPropertyValue("--rh-card") || "#fff";
  return made("div", [made("img", [], { src, alt, style: `background-color: ${paper}; max-width: 100%` })]);
}

/** @param {Node} node @returns {(Node | string)[]} */
function copied(node) {
  if (node instanceof Text)
    return [node.data.replace(/\n +/g, node.parentElement?.closest("pre") ? "$&" : " ")];
  if (!(node instanceof Element) || node.matches(LEFT_OUT)) return [];
  if (node.localName === "math") return [node.getAttribute("alttext") ?? ""]; // the sanitiser drops MathML
  if (!(node instanceof HTMLElement) || getComputedStyle(node).display === "none") return [];
  if (node.matches(".rh-chart-figure")) return [picture(node)];
  const label = node.getAttribute("aria-valuetext") ?? node.getAttribute("aria-label");
  if (node.matches("input, textarea, button")) {
    const typed = node.matches("button, [type=range]")
      ? label
      : /** @type {HTMLInputElement} */ (node).value || "…";
    return [made("b", typed ? [typed] : [...node.childNodes].flatMap(copied), { style: ANSWER }), " "];
  }
  const content = [...node.childNodes].flatMap(copied);
  if (!node.matches("br, td, th") && content.every((each) => typeof each === "string" && !each.trim()))
    return [];
  if (node.matches(".rh-task-title, b")) return [made("b", content), " "];
  if (node.hasAttribute("href")) return [made("a", content, { href: node.getAttribute("href") ?? "" })];
  if (node.localName === "small") return [...content, ": "];
  if (!KEPT.test(node.localName)) return [...content, node.closest(".rh-prose") ? "" : " "];
  return [made(node.localName, content, node.matches(".rh-card") ? { style: CARD } : {})];
}

/** @param {Widget} [model] of a cell's output @returns {{ html: string, text: string } | undefined} */
export function snapshot(model) {
  const all = parts(model);
  if (!all.some((part) => part.drawnIn) && !model?.get("_dom_classes")?.includes("rh-curtain"))
    return undefined;
  // MathJax would typeset what a student has put between dollars.
  const still = made("div", [], { class: "rh-saved mathjax_ignore tex2jax_ignore" });
  for (const part of all) {
    if (part.drawnIn) still.append(...copied(part.drawnIn));
    for (const { data = {} } of part.get("outputs") ?? []) {
      const table = new DOMParser()
        .parseFromString(data["text/html"] ?? "", "text/html")
        .querySelector("table");
      still.append(...(table ? copied(table) : [made("pre", [data["text/plain"] ?? ""])]));
    }
  }
  const html = still.outerHTML;
  for (const block of still.querySelectorAll("p, div, tr, li, br")) block.append("\n");
  for (const each of still.querySelectorAll("img, td, th")) each.after(each.getAttribute("alt") ?? " ");
  return {
    html,
    text: (still.textContent ?? "")
      .replace(/\s*\n\s*/g, "\n")
      .replace(/ +/g, " ")
      .trim(),
  };
}
