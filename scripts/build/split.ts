// Optimises the board's WebAssembly, and moves what a plain game can do without into more files.
//
// The source marks that code by calling it through a gate (src/gates.rs). A later
// module shares the first one's memory and functions, fills in a table through which the gates are
// called, and brings the constants that only it needs. Binaryen's wasm-split moves only functions.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../shell.ts';
import { withCopiesShared } from './copies.ts';
import { ordered } from './order.ts';
import { withoutLocations, withoutMessages, withoutPanics, WORDING } from './panics.ts';
import { type Item, reachOf, readReferences, withoutReferences } from './references.ts';
import { withShorthands } from './shorthands.ts';
import {
  constantsIn,
  dataForms,
  formsOf,
  headOf,
  kindOf,
  module,
  NAME,
  namesIn,
  signature,
} from './wat.ts';

const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'reference-types', 'multivalue'];
const RECIPE = '--low-memory-unused --gufa -Oz --flatten --rereloop -Oz -Oz'.split(' ');
/** The gates of each later file, by their names, mangled or not. */
const GATES = Object.fromEntries(
  ['trimmings', 'extras', 'distant', 'studio'].map((it) => [it, new RegExp(`gates(::|\\d+)${it}`)]),
);

/** A shorter function is copied into a later file, since lending it would weigh on the first. */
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

function finished(text: string): Buffer {
  const forms = formsOf(
    wasmOpt(text, '--low-memory-unused', '--reorder-functions-by-name', '-Oz', '-S'),
  );
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  return wasmOpt(
    module(withShorthands(ordered(forms))),
    '--optimize-level=2',
    '--shrink-level=2',
    ...strip,
  );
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

/** The constants and the table slots that the first file needs, or the file with some gates. */
function needsIn(linked: Buffer, bound: Buffer): (gate?: RegExp) => ReturnType<typeof reachOf> {
  const functions = readReferences(linked);
  // wasm-bindgen has dropped the exports that only it reads, and the hashes of the others.
  const exports = WebAssembly.Module.exports(new WebAssembly.Module(new Uint8Array(bound)));
  const isExported = (symbol: string) =>
    exports.some(({ name }) => name === symbol.replace(/_[0-9a-f]{16}$/, ''));
  const exported = functions.filter(({ name }) => name.split(' ').some(isExported));
  const stops = [WORDING, ...Object.values(GATES)];
  // A constant may be named after the function that uses it.
  const isStop = ({ name, range }: Item) => !range && stops.some((pattern) => pattern.test(name));
  return (gate) =>
    reachOf(gate ? functions.filter(({ name }) => gate.test(name)) : exported, isStop);
}

/** `linked` is the module as the linker left it, and `file` as wasm-bindgen did. */
export function splitModule(linked: Buffer, file: string, glue: string) {
  const bound = withoutReferences(readFileSync(file));
  const whole = formsOf(wasmOpt(bound, '-q', '-g', '-S'));
  const constants = whole.map(constantsIn).find(Boolean);
  if (!constants) throw new Error(`${file} has no constants`);
  const [base, bytes] = [
    constants.base,
    withoutMessages(withoutLocations(constants.bytes, constants.base)),
  ];
  const needsOf = needsIn(linked, bound);
  const atOnce = needsOf();

  const silenced = whole.filter((form) => !constantsIn(form)).map(withoutPanics);
  const optimised = wasmOpt(module(silenced), '--no-inline=*gates::*', ...RECIPE, '-S');
  const forms = withCopiesShared(formsOf(optimised));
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
  const [slotsForm = ''] = ofKind('elem');
  const [slotsLead, slotsTable = '', firstSlot] =
    /^.*?(\(table [^)]*\))? \(i32\.const (\d+)\)( func)?/.exec(slotsForm) ?? [''];
  const slots = namesIn(slotsForm.slice(slotsLead.length)).map((name, at) => ({
    name,
    slot: Number(firstSlot) + at,
  }));
  const slotsForms = (some: typeof slots): string[] =>
    some.map(({ name, slot }) => `(elem ${slotsTable} (i32.const ${slot}) func ${name})\n`);
  const isAtOnce = ({ slot }: { slot: number }) => atOnce.slots.has(slot);
  const roots = [
    ...ofKind('export', 'start').flatMap(namesIn),
    ...slots.filter(isAtOnce).map(({ name }) => name),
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
    const [own, needs] = [gatesOf(pattern), needsOf(pattern)];
    const ownSlots = slots.filter((it) => needs.slots.has(it.slot) && !isAtOnce(it));
    const isOwn = (at: number) => needs.addresses.has(at) && !atOnce.addresses.has(at);
    const brings = [...slotsForms(ownSlots), ...dataForms(base, bytes, isOwn)];
    const elsewhere = new Set([...worthSharing, ...gates.filter((name) => !own.includes(name))]);
    const needed = [...reach([...own, ...ownSlots.map(({ name }) => name)], elsewhere)];
    const defines = needed.filter((name) => !elsewhere.has(name));
    return { own, brings, defines, takes: needed.filter((name) => elsewhere.has(name)) };
  };
  const files = Object.entries(GATES).map(([name, pattern]) => ({ name, ...later(pattern) }));

  const table = `$gates ${gates.length} ${gates.length} funcref`;
  // A table lends the functions, since an export for each would weigh on the first file.
  const taken = new Set(files.flatMap(({ takes }) => takes));
  const lent = [...functions.keys()].filter((name) => taken.has(name));
  const shared = [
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
    ...forms.filter((form) => kindOf(form) !== 'func' && form !== slotsForm),
    `(func $later (unreachable))\n`,
    `${slotsLead} ${slots.map((it) => (isAtOnce(it) ? it.name : '$later')).join(' ')})\n`,
    // In one piece with zeros between, which is shorter than many.
    ...dataForms(
      base,
      Buffer.from(bytes.map((byte, at) => (atOnce.addresses.has(base + at) ? byte : 0))),
      () => true,
    ),
    `(table ${table})`,
    `(table $lent ${lent.length} funcref) (export "lent" (table $lent))`,
    `(elem (table $lent) (i32.const 0) func ${lent.join(' ')})\n`,
    ...shared.map((it, at) => `(export "${at}" (${kindOf(it)} ${namesIn(it)[0] ?? ''}))\n`),
    ...ofKind('func').filter((form) => staying.has(namesIn(form)[0] ?? '')),
    ...gates.map(stub),
  ];
  const laterModule = ({ own, brings, defines, takes }: (typeof files)[number]): string =>
    module([
      ...ofKind('type'),
      ...shared.map((it, at) => `(import "" "${at}" ${it})\n`),
      ...takes.map(
        (name) =>
          `(import "lent" "${lent.indexOf(name)}" (func ${name} ${signature(functions.get(name) ?? '')}))\n`,
      ),
      `(elem (table $gates) (i32.const ${gates.indexOf(own[0] ?? '')}) func ${own.join(' ')})`,
      ...brings,
      ...defines.map((name) => functions.get(name) ?? ''),
    ]);
  const numbered = importNumberer();
  return {
    first: finished(numbered(module(first))),
    later: files.map((it) => [it.name, finished(laterModule(it))] as const),
    glue: numbered(glue),
  };
}
