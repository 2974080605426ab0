// What the bundler (scripts/build/bundle.ts) makes of imports that are not code.

declare module '*.wasm' {
  /** Resolve it with `new URL(path, import.meta.url)`. */
  const path: string;
  export default path;
}

declare module '*.net' {
  const address: string;
  export default address;
}

declare module '*.endings' {
  const address: string;
  export default address;
}

declare module '#worker' {
  /** www/engine/worker.ts as one module. Resolve it with `new URL(path, import.meta.url)`. */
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
