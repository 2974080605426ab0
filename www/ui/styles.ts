import { windowOf } from './page.ts';

/** A sheet belongs to the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const worn = new WeakMap<Element, Map<string, string>>();

/**
 * Adds a style sheet to an element's shadow root, and makes the others anew if it has moved to
 * another document. It replaces an earlier one of the same name. A `<style>` would break a strict
 * content security policy.
 */
export function adoptStyles(element: Element, css: string, name = css): void {
  const { ownerDocument, shadowRoot } = element;
  const made = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  const texts = (worn.get(element) ?? new Map<string, string>()).set(name, css);
  sheets.set(ownerDocument, made);
  worn.set(element, texts);
  if (!shadowRoot || !ownerDocument.defaultView) return;
  shadowRoot.adoptedStyleSheets = Array.from(texts.values(), (text) => {
    const sheet = made.get(text) ?? new (windowOf(element).CSSStyleSheet)();
    if (!made.has(text)) sheet.replaceSync(text);
    made.set(text, sheet);
    return sheet;
  });
}
