// wasm-bindgen's glue, without what it holds for other uses than ours, and with our own loaders.

/** Its own loader also takes addresses and responses, which weighs half a kilobyte. */
const LOADERS = `export async function start(bytes) {
  const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
  return __wbg_finalize_init(instance, module);
}
export function importsOfLaterFiles() {
  return { '': wasm, lent: Array.from(wasm.lent, (_, at) => wasm.lent.get(at)) };
}`;

export const LOADER_TYPES = `export function start(bytes: BufferSource): Promise<InitOutput>;
export function importsOfLaterFiles(): WebAssembly.Imports;`;

/** Each is tied to the version in Cargo.toml, and the build stops if one is not found. */
const SPARE = [
  // With no `realloc`, a string is encoded in one step, and the other way is dead code.
  /, wasm\.__wbindgen_realloc(?=\))/g,
  /(?<=function passStringToWasm0\(arg, malloc), realloc\) \{\s+if \(realloc === undefined(?=\))/,
  /(?<=WASM_VECTOR_LEN = buf\.length;\s+return ptr;\n) {4}\}\n[^]*?\n(?=\}\n)/,
  /^if \(!\('encodeInto' in cachedTextEncoder\)\) \{[^]*?\n\}/m,
];

export function leanGlue(glue: string): string {
  const without = (text: string, spare: RegExp): string => {
    if (text.search(spare) < 0) throw new Error(`wasm-bindgen's glue has no ${spare.source}`);
    return text.replace(spare, '');
  };
  return SPARE.reduce(without, glue) + LOADERS;
}
