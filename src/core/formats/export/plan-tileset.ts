import { isPicture } from '../../document/images';
import type { Tileset } from '../../document/model';
import { Variants } from '../../document/variants';
import { InputError } from '../../errors';
import { pictureOf } from '../../learn/picture';
import { Rules } from '../../rules/rules';
import { planMxgmn } from '../mxgmn/exporter';
import { toRuntime } from '../runtime/runtime';
import { planTiledTileset } from '../tiled/write/exporters';
import { Atlas } from './atlas';
import type { ExportPlan, ExportTarget } from './exporter';
import { lostParts, withNames } from './omissions';
import type { TilesetPart } from './omissions';
import type { ExportOptions, TilesetFormat } from './settings';

const EDITOR_ONLY: readonly TilesetPart[] = ['walking', 'tags', 'subsets', 'examples', 'maps'];

export function planTileset(
  tileset: Tileset,
  { format, name, options }: ExportTarget<TilesetFormat>,
): ExportPlan {
  const stem = name.replace(/\.[^.]*$/, '');
  if (format === 'runtime') return planRuntime(tileset, `${stem}.atlas.png`);
  if (tileset.tiles.length === 0) throw new InputError('The tileset has no tiles to export.');
  if (format === 'sheet') return planSheet(tileset, options);
  if (format === 'sample') return planSample(tileset);
  if (format === 'mxgmn') return planMxgmn(tileset, stem);
  return planTiledTileset(tileset, new Rules(tileset), { format, name, options });
}

function planRuntime(tileset: Tileset, atlasName: string): ExportPlan {
  let made: ReturnType<typeof toRuntime> | undefined;
  const runtime = (): NonNullable<typeof made> => (made ??= toRuntime(tileset, atlasName));
  return {
    omissions: lostParts(tileset, ['ground', 'proportions', ...EDITOR_ONLY]),
    sides: [{ name: atlasName, contents: () => runtime().atlas }],
    contents: () => runtime().json,
  };
}

function planSheet(tileset: Tileset, { extrude }: ExportOptions): ExportPlan {
  const columns = tileset.sheetColumns ?? Math.ceil(Math.sqrt(tileset.tiles.length));
  const atlas = new Atlas(tileset, new Variants(tileset), { turns: true, extrude, columns });
  const rules: TilesetPart[] = ['sockets', 'weights', 'orientations', 'rules', 'patterns'];
  return {
    omissions: lostParts(tileset, ['names', ...rules, ...EDITOR_ONLY]),
    sides: [],
    contents: () => atlas.picture(),
  };
}

function planSample(tileset: Tileset): ExportPlan {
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
}
