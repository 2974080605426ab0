// Optimises the board's WebAssembly, and moves what a plain game can do without into two more files.
//
// The source marks that code by calling it through a gate (src/session/extras.rs). A later
// module shares the first one's memory and functions, and fills in a table through which the gates
// are called. Binaryen's wasm-split does the same, but its npm package does not include it.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../shell.ts';
import { withoutPanics } from './panics.ts';

const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'reference-types', 'multivalue'];
const RECIPE = '--low-memory-unused --gufa -Oz --flatten --rereloop -Oz -Oz'.split(' ');
/** The gates of each later file. */
const GATES = { extras: /extras::gate(?!_far)/, distant: /extras::gate_far/ };

/** A shorter function is copied into a later file, since exporting it would weigh on the first. */
const COPIED_LINES = 60;

function wasmOpt(input: Buffer | string, ...options: string[]): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'daldosa-'));
  const [from, to] = [join(folder, 'in'), join(folder, 'out')];
  try {
    writeFileSync(from, input);
    run('wasm-opt', from, ...FEATURES.map((it) => `--enable-${it}`), ...options, '-o', to);
    return readFileSync(to);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A module's top-level forms, as Binaryen prints them. */
const formsOf = (text: Buffer): string[] =>
  text
    .toString()
    .replace(/^ ;;.*\n|^\)\n/gm, '')
    .split(/^(?= \()/m)
    .slice(1);

const NAME = String.raw`\$(?:"[^"]*"|[^\s()]+)`;
const namesIn = (text: string): string[] => text.match(new RegExp(NAME, 'g')) ?? [];
const kindOf = (form: string): string => /\w+/.exec(form)?.[0] ?? '';
const headOf = (form: string): string => form.slice(0, form.indexOf('\n'));
const module = (forms: string[]): string => `(module\n${forms.join('')})`;

/** A function's parameters and result, without their names. */
function signature(form: string): string {
  const head = headOf(form).replace(new RegExp(NAME, 'g'), '');
  return (head.match(/\((param|result) [^)]*\)/g) ?? []).join(' ');
}

/** Numbers wasm-bindgen's imports in the module and its glue alike, since their hashes do not compress. */
function importNumberer(): (text: string) => string {
  const names: string[] = [];
  return (text) =>
    text.replace(/\b__w(bg|bindgen)_\w+_[0-9a-f]{16}\b/g, (name) => {
      if (!names.includes(name)) names.push(name);
      return `i${names.indexOf(name)}`;
    });
}

export function splitModule(file: string, glue: string) {
  const silenced = formsOf(wasmOpt(readFileSync(file), '-q', '-g', '-S')).map(withoutPanics);
  const forms = formsOf(wasmOpt(module(silenced), '--no-inline=*extras::gate*', ...RECIPE, '-S'));
  const ofKind = (...kinds: string[]) => forms.filter((form) => kinds.includes(kindOf(form)));

  // Imported functions too, each on one line.
  const functions = new Map<string, string>();
  for (const form of ofKind('func', 'import')) functions.set(namesIn(form)[0] ?? '', form);
  const gatesOf = (pattern: RegExp): string[] => {
    const found = [...functions.keys()].filter((name) => pattern.test(name));
    if (found.length === 0) throw new Error(`${file} has no gate like ${pattern.source}`);
    return found;
  };
  const gates = Object.values(GATES).flatMap(gatesOf);

  const reach = (roots: string[], stops: Set<string>): Set<string> => {
    const reached = new Set(roots.filter((name) => functions.has(name)));
    for (const name of reached) {
      const calls = functions.get(name)?.match(new RegExp(`(?<=call |ref.func )${NAME}`, 'g'));
      if (!stops.has(name)) calls?.forEach((callee) => reached.add(callee));
    }
    return reached;
  };
  const roots = [
    ...ofKind('export', 'elem', 'start').flatMap(namesIn),
    ...ofKind('import').map((form) => namesIn(form)[0] ?? ''),
  ];
  const staying = reach(roots, new Set(gates));
  gates.forEach((name) => staying.delete(name));
  const worthSharing = [...staying].filter((name) => {
    const form = functions.get(name) ?? '';
    return kindOf(form) === 'import' || form.split('\n').length > COPIED_LINES;
  });
  /** What a later file defines, and what it takes from the first: also the other's gates. */
  const later = (pattern: RegExp) => {
    const own = gatesOf(pattern);
    const elsewhere = new Set([...worthSharing, ...gates.filter((name) => !own.includes(name))]);
    const needed = [...reach(own, elsewhere)];
    const defines = needed.filter((name) => !elsewhere.has(name));
    return { own, defines, takes: needed.filter((name) => elsewhere.has(name)) };
  };
  const [extras, distant] = [later(GATES.extras), later(GATES.distant)];

  const table = `$gates ${gates.length} ${gates.length} funcref`;
  const shared = [
    ...[...new Set([...extras.takes, ...distant.takes])].map(
      (name) => `(func ${name} ${signature(functions.get(name) ?? '')})`,
    ),
    ...ofKind('memory', 'table').map((form) => form.trim()),
    ...ofKind('global').map((form) => form.replace(/ \(\w+\.const [^)]*\)/, '').trim()),
    `(table ${table})`,
  ];
  const stub = (name: string, slot: number): string => {
    const form = functions.get(name) ?? '';
    const values = namesIn(headOf(form).replace(/\(type [^)]*\)/, '')).slice(1);
    const operands = values.map((value) => `(local.get ${value})`).join(' ');
    return `${headOf(form)} (call_indirect $gates ${signature(form)} ${operands} (i32.const ${slot})))\n`;
  };

  const first = [
    ...forms.filter((form) => kindOf(form) !== 'func'),
    `(table ${table})`,
    ...shared.map((it, at) => `(export "${at}" (${kindOf(it)} ${namesIn(it)[0] ?? ''}))\n`),
    ...ofKind('func').filter((form) => staying.has(namesIn(form)[0] ?? '')),
    ...gates.map(stub),
  ];
  const laterModule = ({ own, defines }: typeof extras): string =>
    module([
      ...ofKind('type'),
      ...shared.flatMap((it, at) =>
        own.includes(namesIn(it)[0] ?? '') ? [] : `(import "" "${at}" ${it})\n`,
      ),
      `(elem (table $gates) (i32.const ${gates.indexOf(own[0] ?? '')}) func ${own.join(' ')})`,
      ...defines.map((name) => functions.get(name) ?? ''),
    ]);
  const finish = ['--reorder-functions-by-name', '-Oz', '--reorder-functions-by-name'];
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  const numbered = importNumberer();
  return {
    first: wasmOpt(numbered(module(first)), ...finish, ...strip),
    extras: wasmOpt(laterModule(extras), ...finish, ...strip),
    distant: wasmOpt(laterModule(distant), ...finish, ...strip),
    glue: numbered(glue),
  };
}
