/** The exports that are one PNG image. */
import { pictureSize } from '../../art/maps/compose';
import { isPicture } from '../../document/images';
import { isBig } from '../../document/tiles/footprint';
import { Variants } from '../../document/tiles/variants';
import { arrangeSheet } from '../../edits/tiles/sheet-cells';
import { InputError } from '../../errors';
import { pictureOf } from '../../learn/picture';
import { Rules } from '../../rules/rules';
import { Atlas } from '../export/atlas';
import type { MapExporter, TilesetExporter } from '../export/exporter';
import { FLAT_GRIDS } from '../export/grid-support';
import { lostEmptyTiles, markersOf, withNames } from '../export/omissions';
import { drawMap } from './map-picture';
import { sceneViewOf } from './scene-view';

export const PICTURE_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Picture',
  extension: '.png',
  options: ['scale', 'overlays', 'view'],
  plan(tileset, { options }, map) {
    // Refuses a picture past the limit before any map is solved.
    if (!sceneViewOf(map, options)) pictureSize(tileset, map, options.scale);
    const rules = new Rules(tileset);
    const lost = !options.overlays.includes('markers') && markersOf(map);
    return {
      omissions: lost ? [`Without the markers overlay, the picture leaves out ${lost}.`] : [],
      sides: [],
      contents: (filled) => drawMap(tileset, rules, filled, options),
    };
  },
};

export const SHEET_EXPORTER: TilesetExporter = {
  subject: 'tileset',
  label: 'Sheet',
  extension: '.png',
  options: ['extrude'],
  grids: FLAT_GRIDS,
  plan(tileset, { options: { extrude } }) {
    const columns = tileset.sheetColumns ?? Math.ceil(Math.sqrt(tileset.tiles.length));
    const isList = !tileset.tiles.some((tile) => tile.sheetCell || tile.empty || isBig(tile));
    const packing = isList ? { columns } : { arrangement: arrangeSheet(tileset) };
    const atlas = new Atlas(tileset, new Variants(tileset), { turns: true, extrude, ...packing });
    return {
      omissions: lostEmptyTiles(tileset),
      sides: [],
      contents: () => atlas.picture(),
    };
  },
};

export const SAMPLE_EXPORTER: TilesetExporter = {
  subject: 'tileset',
  label: 'Sample picture',
  extension: '.png',
  options: [],
  suits: isPicture,
  plan(tileset) {
    if (!isPicture(tileset)) throw new InputError('The tileset was not learned from a picture.');
    const [sample, ...others] = tileset.examples!;
    return {
      omissions: withNames(
        'Only the first sample is written, so these are left out',
        others.map(({ id }) => id),
      ),
      sides: [],
      contents: () => pictureOf(tileset, sample),
    };
  },
};
