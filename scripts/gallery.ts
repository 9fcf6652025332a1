/** Draws the gallery's pictures from the bundled tilesets: all of them, or those that are named. */
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { scenePicture } from '../src/core/art/maps/scene-picture';
import type { Tileset } from '../src/core/document/model';
import { composeMap } from '../src/core/formats/png/compose-map';
import { generateStack } from '../src/core/generation/stack';
import { cellTypeOf } from '../src/core/grid/grids';
import type { Raster } from '../src/core/pixels/raster';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { readBundled } from '../src/main/services/gallery';
import { GALLERY } from '../src/renderer/features/start/catalog';

const FOLDER = 'src/renderer/features/start/pictures';
/** About twice a card, for dense screens. */
const SIZE = { width: 420, height: 280 };
/** Along each side of a pixel. */
const SAMPLES = 4;

/** At a zoom of 1 the map just covers the card. The centre is in shares of the map's sides. */
type Framing = readonly [zoom: number, x: number, y: number];
const WHOLE: Framing = [1, 0.5, 0.5];
const FRAMINGS: Partial<Record<string, Framing>> = {
  cliffs: [1.15, 0.57, 0.56],
  hamlet: [1.8, 0.5, 0.53],
  harbour: [1.3, 0.5, 0.39],
  lighthouse: [1.5, 0.52, 0.42],
  'old-town': [1.6, 0.5, 0.5],
  overworld: [1.8, 0.54, 0.52],
  realm: [1.5, 0.46, 0.5],
  vault: [1.4, 0.4, 0.45],
};

function pictureOf(tileset: Tileset): Raster {
  const [map] = tileset.maps;
  const { outcome, layers } = finish(generateStack(new Rules(tileset), map));
  if (outcome !== 'solved') throw new Error(`The first map of ${tileset.name} was not solved.`);
  const layouts = layers.filter((_, at) => !map.layers[at].hidden).map(({ layout }) => layout);
  const fit = { width: 3 * SIZE.width, height: 3 * SIZE.height };
  return cellTypeOf(tileset).isSolid
    ? scenePicture(tileset, map, layouts, { fit }).picture
    : composeMap(tileset, map, layouts);
}

/** Scales with a box filter. Colours are weighted by opacity, so that clear pixels tint nothing. */
function framed({ width, height, pixels }: Raster, [zoom, centreX, centreY]: Framing): PNG {
  const step = Math.min(width / SIZE.width, height / SIZE.height) / zoom;
  const left = centreX * width - (step * SIZE.width) / 2;
  const top = centreY * height - (step * SIZE.height) / 2;
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  const png = new PNG(SIZE);
  for (let at = 0; at < SIZE.width * SIZE.height; at++) {
    const sums = [0, 0, 0];
    let opacity = 0;
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const across = (at % SIZE.width) + ((sample % SAMPLES) + 0.5) / SAMPLES;
      const down = Math.floor(at / SIZE.width) + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES;
      const [x, y] = [Math.floor(left + across * step), Math.floor(top + down * step)];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const from = 4 * (x + y * width);
      sums.forEach((_, channel) => (sums[channel] += bytes[from + channel] * bytes[from + 3]));
      opacity += bytes[from + 3];
    }
    if (opacity === 0) continue;
    png.data.set(
      [...sums.map((sum) => sum / opacity), opacity / SAMPLES ** 2].map(Math.round),
      4 * at,
    );
  }
  return png;
}

const named = process.argv.slice(2);
const all = GALLERY.flatMap(({ entries }) => entries.map(({ id }) => id));
for (const id of named.length > 0 ? named : all) {
  const png = framed(pictureOf(readBundled(id)), FRAMINGS[id] ?? WHOLE);
  writeFileSync(`${FOLDER}/${id}.png`, PNG.sync.write(png));
}
