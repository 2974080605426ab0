// Natural Earth's coastlines, as compact SVG paths.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoPath, type GeoProjection } from 'd3-geo';
import { feature } from 'topojson-client';
import { svg, type Html } from '../../html.ts';
import type { Point } from './plate.ts';

type Topology = Parameters<typeof feature>[0];

/** A path's coordinates are whole numbers of this part of a pixel. */
const GRAIN = 0.25;
/** Points that are nearer than this, in pixels, would add bytes and no shape. */
const LEAST_STEP = 1.4;

function landAt(scale: '50m' | '10m') {
  const file = createRequire(import.meta.url).resolve(`world-atlas/land-${scale}.json`);
  const topology = JSON.parse(readFileSync(file, 'utf8')) as Topology;
  return feature(topology, 'land');
}

function pathData(ring: Point[]): string {
  let [penX, penY] = [0, 0];
  const steps = ring.map((point) => {
    const [x, y] = [Math.round(point[0] / GRAIN), Math.round(point[1] / GRAIN)];
    const step = `${x - penX} ${y - penY}`;
    [penX, penY] = [x, y];
    return step;
  });
  return `M${steps.slice(0, 1).join()}l${steps.slice(1).join(' ')}z`.replaceAll(' -', '-');
}

/** The land within a projection's clip extent, from the data of this scale. */
export function coast(projection: GeoProjection, scale: '50m' | '10m', colour: string): Html {
  const rings: Point[][] = [];
  const ignore = () => undefined;
  geoPath(projection, {
    moveTo: (x, y) => rings.push([[x, y]]),
    lineTo(x, y) {
      const ring = rings.at(-1);
      const [lastX, lastY] = ring?.at(-1) ?? [x, y];
      if (Math.hypot(x - lastX, y - lastY) >= LEAST_STEP) ring?.push([x, y]);
    },
    beginPath: ignore,
    closePath: ignore,
    arc: ignore,
  })(landAt(scale));
  const data = rings.filter((ring) => ring.length > 3).map(pathData);
  return svg`<path transform="scale(${GRAIN})" fill="${colour}" d="${data.join('')}"/>`;
}
