const sheets = new Map<string, CSSStyleSheet>();

/** Adds a style sheet to an element's shadow root. A `<style>` would break a strict content security policy. */
export function adoptStyles({ shadowRoot }: Element, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (shadowRoot && !shadowRoot.adoptedStyleSheets.includes(sheet)) {
    shadowRoot.adoptedStyleSheets = [...shadowRoot.adoptedStyleSheets, sheet];
  }
}
