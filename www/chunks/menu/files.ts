// Files to and from the player, and the form of the one that holds all stored games.

import type { Export, ExportEntry, ExportFile } from '#bindings/board.js';
import { html, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';

const FORMAT = 'daldosa-games';

/** Hands the player a text file. */
export function offerFile(name: string, text: string, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** A button that asks the player for a file. */
export function askForFile(
  action: string,
  label: string,
  take: (file: File) => Promise<void>,
): TemplateResult {
  const pick = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Emptied, so that the same file, once mended, can be chosen again.
    if (file) void take(file).finally(() => (input.value = ''));
  };
  return html`${button(action, label, pick)}<input type="file" hidden @change=${picked} />`;
}

export function offerExport(file: Export): void {
  if ('aside' in file) {
    offerFile('daldosa-saves.txt', file.aside.join('\n\n'));
  } else {
    const text = JSON.stringify({ format: FORMAT, ...file.games }, null, 1);
    offerFile(`${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`, text, 'application/json');
  }
}

/** Any other kind of file gives version 0. */
export async function readExport(file: File): Promise<ExportFile> {
  try {
    const { format, version, entries } = JSON.parse(await file.text()) as Record<string, unknown>;
    const isExport = format === FORMAT && Number.isInteger(version) && Number(version) > 0;
    return {
      version: isExport ? Math.min(Number(version), 2 ** 31) : 0,
      entries: (entries as (Partial<Record<keyof ExportEntry, unknown>> | null)[]).map(entryOf),
    };
  } catch {
    return { version: 0, entries: [] };
  }
}

/** Whatever is wrong with an entry is left for the session to count. */
function entryOf(entry: Partial<Record<keyof ExportEntry, unknown>> | null): ExportEntry {
  const text = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value ?? '');
  const time = new Date(Number(entry?.time)).getTime() || 0;
  return { key: text(entry?.key), time, text: text(entry?.text) };
}
