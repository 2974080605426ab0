// What the bundler (scripts/build/element.ts) makes of imports that are not plain code.
// A path is from the top of the built site; `fileAt` in platform/site.ts makes an address of it.

/** A module that is bundled on its own, for `loadChunk` or a worker. */
declare module '*?chunk' {
  const path: string;
  export default path;
}

declare module '*.wasm' {
  const path: string;
  export default path;
}

/** The engine's data, deflated. */
declare module '*.net' {
  const path: string;
  export default path;
}

declare module '*.endings' {
  const path: string;
  export default path;
}

declare module '*.css' {
  const minified: string;
  export default minified;
}

/** Not yet in TypeScript's own types, nor in every browser. */
interface Window {
  CloseWatcher?: new () => { destroy(): void };
}
