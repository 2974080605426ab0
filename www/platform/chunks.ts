import { PATIENCE, within } from './download.ts';
import { fileAt } from './site.ts';

/** By path. Browsers remember an import that failed, so a retry needs an address of its own. */
const fragments = new Map<string, string>();

/** Imports a module by the path that `import path from './module.ts?chunk'` gives. */
export async function loadChunk<Module>(path: string): Promise<Module> {
  const address = fileAt(path).href + (fragments.get(path) ?? '');
  try {
    return await within(PATIENCE, import(address) as Promise<Module>);
  } catch (why) {
    fragments.set(path, `#${String(Math.random())}`);
    throw why;
  }
}
