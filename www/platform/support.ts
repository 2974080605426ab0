/** Something that this browser cannot do, which no retry will mend. */
export class Unsupported extends Error {
  constructor(
    readonly key: string,
    message: string,
  ) {
    super(message);
  }
}

/** The shortest WebAssembly module, with which every other begins. */
export const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

export const tooOld = (): Error =>
  new Unsupported('fault-browser', 'Daldøsa could not be loaded: this browser is too old.');

export function checkBrowser(): void {
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
  } catch {
    throw new Unsupported('fault-wasm', 'Daldøsa could not be loaded: WebAssembly is off.');
  }
  if (!hasSheets() || !CSS.supports('container-type:size')) throw tooOld();
}

export function hasSheets(): boolean {
  try {
    new CSSStyleSheet().replaceSync('');
    return 'adoptedStyleSheets' in ShadowRoot.prototype;
  } catch {
    return false;
  }
}
