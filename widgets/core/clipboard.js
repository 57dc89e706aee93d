// Copying a code or a link.

/**
 * Copies a text, and returns whether that worked. If not, `shown` is selected.
 * A page served over plain http, as from a teacher's laptop, has no `navigator.clipboard`.
 * @param {string} text
 * @param {Element | null} shown
 */
export async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (shown) getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  }
}
