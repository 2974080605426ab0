// Adds to dist/ the assets that the live site's open pages may still ask for. Run it after the
// build and before publishing: npx tsx scripts/keep-assets.ts ADDRESS

import { keepEarlierAssets } from './build/earlier-assets.ts';
import { dist } from './paths.ts';

const [site = ''] = process.argv.slice(2);
if (!URL.canParse(site)) throw new Error('Give the address of the live site.');

try {
  const kept = await keepEarlierAssets({ folder: dist, site });
  console.log(`Kept ${kept.length} assets of earlier builds.`);
} catch (error) {
  // A site that is down must not hold up the build that may mend it.
  console.log(`::warning::Earlier assets could not all be read from ${site}: ${String(error)}`);
}
