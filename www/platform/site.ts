/** The folder that the built site is served from, wherever the embedding page is. */
export const site = { root: new URL(document.baseURI) };

/** The game page's address with this fragment. */
export const addressOf = (fragment: string): string => new URL(`#${fragment}`, site.root).href;
