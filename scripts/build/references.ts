// What refers to what in a module that was linked with `--emit-relocs`. Once it is optimised, an
// address or a table slot is a number like any other, so only the linker can tell.
// The format is in "Linking.md" of WebAssembly's tool conventions.

/** A function, a constant or a slot of the function table. */
export interface Item {
  name: string;
  uses: Item[];
  /** A constant's addresses. */
  range?: [start: number, end: number];
  slot?: number;
}

const SECTION = { custom: 0, code: 10, data: 11 };
const SYMBOL_TABLE = 8;
const KIND = { function: 0, data: 1, section: 3 };
const FLAG = { undefined: 0x10, explicitName: 0x40 };
const RELOCATION = { call: 0, slotInCode: 1, slotInData: 2, addresses: [3, 4, 5] };
/** Indices of types, globals and tables. */
const IRRELEVANT = [6, 7, 13, 20];

class Reader {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
  ) {}

  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.bytes.readUInt8(this.at++);
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  sized(): Reader {
    const size = this.number();
    return new Reader(this.bytes.subarray(this.at, (this.at += size)));
  }

  text = (): string => this.sized().bytes.toString();
  list = <Value>(read: () => Value): Value[] => Array.from({ length: this.number() }, read);

  /** The sections or subsections up to the end, by id, or by name for custom ones. */
  sections(): (id: number | string) => Reader {
    const found = new Map<number | string, Reader>();
    while (this.at < this.bytes.length) {
      const [id, body] = [this.number(), this.sized()];
      found.set(id === SECTION.custom ? body.text() : id, body);
    }
    return (id) => {
      const section = found.get(id);
      if (!section) throw new Error(`The board's module has no section ${id}.`);
      return section;
    };
  }
}

/** The module's functions, with all that they use. */
export function readReferences(file: Buffer): Item[] {
  const section = new Reader(file, 8).sections();
  const compiled = new WebAssembly.Module(new Uint8Array(file));
  const [code, data, linking] = [section(SECTION.code), section(SECTION.data), section('linking')];

  const item = (): Item => ({ name: '', uses: [] });
  const imports = WebAssembly.Module.imports(compiled).filter(({ kind }) => kind === 'function');
  const bodies = code.list(() => ({ start: code.at, body: code.sized(), item: item() }));
  const functions = [...imports.map(item), ...bodies.map((body) => body.item)];
  const segments = data.list(() => {
    // Its flags, then `i32.const ADDRESS end`.
    const [, , address] = [data.number(), data.number(), data.number(), data.number()];
    const { length } = data.sized().bytes;
    return { address, start: data.at - length };
  });

  linking.number();
  const table = linking.sections()(SYMBOL_TABLE);
  const symbols = table.list((): Item => {
    const [kind, flags] = [table.number(), table.number()];
    const isDefined = !(flags & FLAG.undefined);
    if (kind === KIND.data) {
      const name = table.text();
      if (!isDefined) return item();
      const start = (segments[table.number()]?.address ?? 0) + table.number();
      return { name, uses: [], range: [start, start + table.number()] };
    }
    const index = table.number();
    const isNamed = kind !== KIND.section && (isDefined || flags & FLAG.explicitName);
    const named = (kind === KIND.function && functions[index]) || item();
    named.name += isNamed ? `${table.text()} ` : '';
    return named;
  });

  const relocate = (name: string, target: Reader, usersOf: (offset: number) => Item[]): void => {
    const entries = section(name);
    entries.number();
    entries.list(() => {
      const [type, offset, used] = [entries.number(), entries.number(), symbols[entries.number()]];
      if (IRRELEVANT.includes(type) || !used) return;
      let slot;
      if (RELOCATION.addresses.includes(type)) entries.number();
      else if (type === RELOCATION.slotInCode) slot = new Reader(target.bytes, offset).number();
      else if (type === RELOCATION.slotInData) slot = target.bytes.readUInt32LE(offset);
      else if (type !== RELOCATION.call) throw new Error(`Unknown relocation of type ${type}.`);
      const users = usersOf(offset);
      if (users.length === 0) throw new Error(`Nothing holds the relocation at ${offset}.`);
      for (const user of users) user.uses.push(slot ? { name: '', uses: [used], slot } : used);
    });
  };
  relocate('reloc.CODE', code, (offset) => {
    const holder = bodies.findLast(({ start }) => start <= offset);
    return holder ? [holder.item] : [];
  });
  relocate('reloc.DATA', data, (offset) => {
    const { address = 0, start = 0 } = segments.findLast((it) => it.start <= offset) ?? {};
    const at = address + offset - start;
    return symbols.filter(({ range }) => range && range[0] <= at && at < range[1]);
  });

  return functions;
}

/** A module without the linker's notes, which no longer hold once another tool has changed it. */
export function withoutReferences(file: Buffer): Buffer {
  const [reader, kept] = [new Reader(file, 8), [file.subarray(0, 8)]];
  while (reader.at < file.length) {
    const [start, id, body] = [reader.at, reader.number(), reader.sized()];
    const isNote = id === SECTION.custom && /^(linking|reloc\..*)$/.test(body.text());
    if (!isNote) kept.push(file.subarray(start, reader.at));
  }
  return Buffer.concat(kept);
}

/** The addresses and table slots that some functions can come to, short of those that `stop`. */
export function reachOf(roots: Item[], stop: (item: Item) => boolean) {
  const [reached, addresses, slots] = [new Set(roots), new Set<number>(), new Set<number>()];
  for (const { range: [start, end] = [0, 0], slot, uses } of reached) {
    for (let address = start; address < end; address++) addresses.add(address);
    if (slot) slots.add(slot);
    for (const used of uses) if (!stop(used)) reached.add(used);
  }
  return { addresses, slots };
}
