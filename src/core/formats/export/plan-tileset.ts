import { isPicture } from '../../document/images';
import type { Tileset } from '../../document/model';
import { Variants } from '../../document/variants';
import { InputError } from '../../errors';
import { pictureOf } from '../../learn/picture';
import { Rules } from '../../rules/rules';
import { planMxgmn } from '../mxgmn/write';
import { toRuntime } from '../runtime';
import { planTiledTileset } from '../tiled/write/plans';
import { Atlas } from './atlas';
import { leftOut, naming } from './omissions';
import type { Part } from './omissions';
import type { Plan, Target } from './plan';
import type { ExportOptions, TilesetFormat } from './settings';

const EDITOR_ONLY: readonly Part[] = ['walking', 'tags', 'subsets', 'examples', 'maps'];

export function planTileset(
  tileset: Tileset,
  { format, name, options }: Target<TilesetFormat>,
): Plan {
  const stem = name.replace(/\.[^.]*$/, '');
  if (format === 'runtime') return planRuntime(tileset, `${stem}.atlas.png`);
  if (tileset.tiles.length === 0) throw new InputError('The tileset has no tiles to export.');
  if (format === 'sheet') return planSheet(tileset, options);
  if (format === 'sample') return planSample(tileset);
  if (format === 'mxgmn') return planMxgmn(tileset, stem);
  return planTiledTileset(tileset, new Rules(tileset), { format, name, options });
}

function planRuntime(tileset: Tileset, atlasName: string): Plan {
  let made: ReturnType<typeof toRuntime> | undefined;
  const runtime = (): NonNullable<typeof made> => (made ??= toRuntime(tileset, atlasName));
  return {
    omissions: leftOut(tileset, ['ground', 'proportions', ...EDITOR_ONLY]),
    sides: [{ name: atlasName, contents: () => runtime().atlas }],
    contents: () => runtime().json,
  };
}

function planSheet(tileset: Tileset, { extrude }: ExportOptions): Plan {
  const columns = tileset.sheetColumns ?? Math.ceil(Math.sqrt(tileset.tiles.length));
  const atlas = new Atlas(tileset, new Variants(tileset), { turns: true, extrude, columns });
  const rules: Part[] = ['sockets', 'weights', 'orientations', 'rules', 'patterns'];
  return {
    omissions: leftOut(tileset, ['names', ...rules, ...EDITOR_ONLY]),
    sides: [],
    contents: () => atlas.picture(),
  };
}

function planSample(tileset: Tileset): Plan {
  if (!isPicture(tileset)) throw new InputError('The tileset was not learned from a picture.');
  const [sample, ...others] = tileset.examples!;
  return {
    omissions: naming(
      'Only the first sample is written, so these are left out',
      others.map(({ id }) => id),
    ),
    sides: [],
    contents: () => pictureOf(tileset, sample),
  };
}
