// Natural Earth's coastlines, as compact SVG paths.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoPath, type GeoPermissibleObjects, type GeoProjection } from 'd3-geo';
import { feature, merge } from 'topojson-client';
import { svg, type Html } from '../../html.ts';
import { colours, type Point } from './plate.ts';

type Topology = Parameters<typeof feature>[0];
type Country = Extract<Parameters<typeof merge>[1], unknown[]>[number] & {
  properties: { name: string };
};

/** A path's coordinates are whole numbers of this part of a pixel. */
const GRAIN = 0.25;
/** Points that are nearer than this, in pixels, would add bytes and no shape. */
const LEAST_STEP = 1.1;

function atlas(name: string): Topology {
  const file = createRequire(import.meta.url).resolve(`world-atlas/${name}.json`);
  return JSON.parse(readFileSync(file, 'utf8')) as Topology;
}

/** All land, at 1:50 million. */
export const world = (): GeoPermissibleObjects => feature(atlas('land-50m'), 'land');

/** Some countries as one shape, at 1:10 million, where small islands show. */
export function countries(...names: string[]): GeoPermissibleObjects {
  const topology = atlas('countries-10m');
  const { geometries } = topology.objects.countries as unknown as { geometries: Country[] };
  return merge(
    topology,
    geometries.filter(({ properties }) => names.includes(properties.name)),
  );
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

/** The land within a projection's clip extent. */
export function coast(land: GeoPermissibleObjects, projection: GeoProjection): Html {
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
  })(land);
  const data = rings.filter((ring) => ring.length > 3).map(pathData);
  return svg`<path transform="scale(${GRAIN})" fill="${colours.sand}" d="${data.join('')}"/>`;
}
