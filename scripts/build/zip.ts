import { deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';

const DEFLATE = 8;

/** An entry that zlib compresses, since it makes the site 3% smaller than fflate does. */
class Entry extends ZipPassThrough {
  override compression = DEFLATE;

  protected override process(whole: Uint8Array): void {
    this.ondata(null, deflateRawSync(whole, { level: 9 }), true);
  }
}

/** A zip in which these files, given by their paths, lie in one folder. */
export function zipFolder(folder: string, files: Record<string, Uint8Array>): Buffer {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [path, contents] of Object.entries(files)) {
    const entry = new Entry(`${folder}/${path}`);
    zip.add(entry);
    entry.push(contents, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}
