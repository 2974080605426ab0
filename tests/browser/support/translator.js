/**
 * Runs in the page: translates it and all that appears later, shadow roots too, by putting each text
 * in ⟦brackets⟧. `way` is how it treats the page's nodes.
 */
export function translate(way) {
  const marked = (text) => `⟦${text}⟧`;
  const font = (child) => {
    const element = document.createElement('font');
    element.append(child);
    return element;
  };
  const ways = {
    // As Chrome does, though this one spares no space between two texts either.
    fonts: (texts) => texts.forEach((it) => it.replaceWith(font(font(marked(it.data))))),
    // As Firefox does.
    'in place': (texts) => texts.forEach((it) => (it.data = marked(it.data))),
    // A sentence's parts become one new node, and what stood between them goes or moves.
    joined: (texts, parent) => {
      const sentence = marked(texts.map(({ data }) => data).join(''));
      parent.replaceChildren(sentence, ...[...parent.children].reverse());
    },
  };
  const visit = (parent) => {
    const texts = [...parent.childNodes].filter(
      (it) => it instanceof Text && !it.data.includes('⟦'),
    );
    if (texts.some(({ data }) => data.trim())) ways[way](texts, parent);
    for (const child of parent.querySelectorAll(
      ':scope > :not(script, style, textarea, [translate=no])',
    )) {
      visit(child);
      for (const top of child.shadowRoot?.children ?? []) visit(top);
    }
  };
  document.documentElement.lang = 'de';
  visit(document.body);
  setInterval(() => visit(document.body), 20);
}
