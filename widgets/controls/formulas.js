/**
 * Replaces formulas in an element's text with the MathML that the server has made of them.
 * @param {HTMLElement} el @param {Record<string, string>} [formulas]
 */
export function typeset(el, formulas = {}) {
  for (const [source, mathml] of Object.entries(formulas)) {
    const texts = document.createTreeWalker(el, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = /** @type {Text} */ (texts.currentNode);
      if (!text.data.includes(source)) continue;
      const rest = text.splitText(text.data.indexOf(source));
      rest.deleteData(0, source.length);
      rest.before(document.createRange().createContextualFragment(mathml));
    }
  }
}
