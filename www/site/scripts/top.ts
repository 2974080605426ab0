/** The top of the site, whichever folder the page is in. A page's script lies in assets/. */
export const siteTop = new URL('..', (document.currentScript as HTMLScriptElement).src);
