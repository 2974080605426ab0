/** The folder that the built site is served from, wherever the embedding page is. */
export const site = { root: new URL(document.baseURI) };
