/** Brings Wang sets of every age, and the terrains that came before them, to one form. */
import { defaultSocketColor } from '../../../document/defaults';
import { InputError, within } from '../../../errors';
import { counted, uniqueNamer } from '../../../words';
import type { WangColor, WangSet } from '../../import/model';
import { leftOut, quoted } from '../../import/wording';
import { colorOf, isTrue, WALKABLE_PROPERTY } from './schema';
import type { ColorData, TilesetData, WangSetData } from './schema';

const NO_COLOR: ColorData = { name: 'none', color: '', probability: 1, properties: [] };

export function readWangSets(tileset: TilesetData): WangSet[] {
  const unique = uniqueNamer();
  return [...terrainsOf(tileset), ...tileset.wangsets].map((set) => {
    const name = unique(set.name || 'Unnamed');
    return within(`Wang set ${quoted(name)}`, () => readWangSet({ ...set, name }));
  });
}

function terrainsOf({ terrains, tiles }: TilesetData): WangSetData[] {
  if (terrains.length === 0) return [];
  const wangtiles = tiles.flatMap(({ id, terrain }) => {
    if (!terrain) return [];
    const [topLeft, topRight, bottomLeft, bottomRight] = terrain.map((at) => Math.max(0, at + 1));
    const wangid = [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft];
    return { tileid: id, wangid, hflip: false, vflip: false, dflip: false };
  });
  const unused = { edgecolors: [], cornercolors: [], properties: [] };
  return [{ name: 'Terrains', type: 'corner', colors: terrains, wangtiles, ...unused }];
}

function readWangSet(set: WangSetData): WangSet {
  const { name, edgecolors, cornercolors, wangtiles } = set;
  const isOld = edgecolors.length + cornercolors.length > 0;
  const colors = isOld ? [...edgecolors, ...cornercolors] : set.colors;
  const type = isOld ? typeByColors(set) : set.type || 'mixed';

  const colorIn = (number: number, slot: number): number => {
    const isCorner = slot % 2 === 1;
    if (number === 0 || type === (isCorner ? 'edge' : 'corner')) return 0;
    const { length } = !isOld ? colors : isCorner ? cornercolors : edgecolors;
    if (number > length) {
      throw new InputError(`has colour ${number}, but the set has ${counted(length, 'colour')}`);
    }
    return isOld && isCorner ? edgecolors.length + number : number;
  };
  const isFlipped = (it: (typeof wangtiles)[number]): boolean => it.hflip || it.vflip || it.dflip;
  const labels = wangtiles
    .filter((entry) => !isFlipped(entry))
    .map(({ tileid, wangid }) => ({
      tile: tileid,
      slots: within(`tile ${tileid}`, () => wangid.map(colorIn)),
    }))
    .filter(({ slots }) => slots.some(Boolean));

  const flipped = wangtiles.filter(isFlipped).map(({ tileid }) => String(tileid));
  const warnings = leftOut('label', flipped, ' of flipped tiles');
  return { name, type, colors: socketsOf(colors), labels, warnings };
}

function typeByColors({ edgecolors, cornercolors }: WangSetData): WangSet['type'] {
  if (edgecolors.length === 0) return 'corner';
  return cornercolors.length === 0 ? 'edge' : 'mixed';
}

function socketsOf(colors: readonly ColorData[]): WangColor[] {
  const unique = uniqueNamer();
  const socketOf = ({ name, color, probability, properties }: ColorData, at: number): WangColor => {
    return {
      id: unique(name || `colour ${at}`),
      color: colorOf(color) ?? defaultSocketColor(at),
      walkable: properties.some((it) => it.name === WALKABLE_PROPERTY && isTrue(it.value)),
      probability,
    };
  };
  // The author's colours have the first choice of names.
  const named = colors.map((color, index) => socketOf(color, index + 1));
  return [socketOf(NO_COLOR, 0), ...named];
}
