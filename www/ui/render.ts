// A browser's page translator replaces, joins and moves the nodes that lit renders into. So lit's
// own nodes are put back for each render. Where the render changes them they stay, and are
// translated afresh. Everywhere else the translation is left as it was.

import { render as renderWithLit } from 'lit/html.js';

/** An element's children as lit left them, each with its text. */
type Written = Map<Node, string | null>;

const written = new WeakMap<Node, Written>();
const rendering = new WeakSet<Node>();

/** lit's `render`, for a page that may be translated. */
export function render(template: unknown, root: HTMLElement): void {
  // A render can cause another, by removing what has the focus.
  if (rendering.has(root)) return void renderWithLit(template, root);
  const settlers = [];
  for (const parent of elementsIn(root)) {
    const own = written.get(parent);
    if (own) settlers.push(putBack(parent, own));
  }
  const observer = new MutationObserver(() => undefined);
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  rendering.add(root);
  try {
    renderWithLit(template, root);
  } finally {
    const changed = new Set(observer.takeRecords().map(({ target }) => target));
    observer.disconnect();
    rendering.delete(root);
    for (const settle of settlers) settle(changed);
    for (const parent of elementsIn(root)) if (!written.has(parent)) remember(parent);
  }
}

/** It reads an element's children only after yielding it, and so finds those that are put back. */
function* elementsIn(parent: Element): Generator<Element> {
  yield parent;
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
    yield* elementsIn(child);
}

/** lit marks each place that it fills with a comment. Other elements need no care. */
function remember(parent: Element): void {
  const nodes = [...parent.childNodes];
  if (nodes.some(({ nodeType }) => nodeType === Node.COMMENT_NODE))
    written.set(parent, new Map(nodes.map((node) => [node, node.nodeValue])));
}

/** Puts lit's nodes in order among the translator's, and gives what to do after the render. */
function putBack(parent: Element, own: Written): (changed: Set<Node>) => void {
  const foreign = [...parent.childNodes].filter((node) => !own.has(node));
  const moves: [node: Node, from: Node | null, before: Node | null][] = [];
  let next = parent.firstChild;
  for (const node of own.keys()) {
    // lit expects a text right after its comment. An element that moved would lose the focus.
    if (node.nodeType !== Node.TEXT_NODE && node.parentNode === parent)
      while (next && !own.has(next)) next = next.nextSibling;
    if (node !== next) {
      moves.unshift([node, node.parentNode, node.nextSibling]);
      parent.insertBefore(node, next);
    }
    next = node.nextSibling;
  }

  return (changed) => {
    const isOutdated = (node: Node): boolean =>
      node === parent || own.has(node) || moves.some(([moved]) => moved.contains(node));
    if ([...changed].some(isOutdated)) {
      for (const node of foreign) node.remove();
      for (const [node, text] of own)
        if (!changed.has(node) && node.nodeValue !== text) node.nodeValue = text;
      written.delete(parent);
    } else {
      for (const [node, from, before] of moves)
        if (from) from.insertBefore(node, before);
        else parent.removeChild(node);
    }
  };
}
