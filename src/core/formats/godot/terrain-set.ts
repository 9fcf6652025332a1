/** Sockets as a terrain set, so that Godot's terrain brush paints tiles that fit. */
import { maxBy } from '../../collections';
import type { Tileset } from '../../document/model';
import type { Variant, Variants } from '../../document/tiles/variants';
import type { CellType } from '../../grid/cell-type';
import type { Point } from '../../points';
import { findTerrains } from '../export/terrains';
import type { TerrainSet } from '../export/terrains';
import { color, text } from './text-scene';
import type { Fields } from './text-scene';

/** Of `TileSet.TerrainMode`. */
const MODES = { mixed: '0', corner: '1', edge: '2' };
const OFF_MIDDLE = 0.01;

export class GodotTerrainSet {
  /** There is none where terrains would not fit as the tiles do, or would tell no tiles apart. */
  private readonly set?: TerrainSet;
  /** Godot's names for the places of a tile's labels. */
  private readonly bits: readonly string[];

  constructor(tileset: Tileset, { list }: Variants, cellType: CellType) {
    const set = findTerrains(tileset, tileset.patterns ? [] : list.filter((it) => !it.isEmpty));
    this.set = set.plugs.length === 0 && set.terrains.length > 1 ? set : undefined;
    this.bits = cellType.sides.flatMap((side) => [
      `${bearingOf(cellType.pointFrom(side, 0.5, 0))}_side`,
      `${bearingOf(cellType.pointFrom(side, 1, 0))}_corner`,
    ]);
  }

  /** Of the TileSet. */
  fields(): Fields {
    if (!this.set) return [];
    return [
      ['terrain_set_0/mode', MODES[this.set.type]],
      ...this.set.terrains.flatMap((terrain, at): Fields => [
        [`terrain_set_0/terrain_${at}/name`, text(terrain.name)],
        [`terrain_set_0/terrain_${at}/color`, color(terrain.color.slice(0, 7))],
      ]),
    ];
  }

  /** Godot refuses a tile's bits unless its terrain set comes before them. */
  fieldsOf(variant: Variant): Fields {
    const labels = this.set?.labels.get(variant);
    if (!labels) return [];
    const given = labels.filter((it) => it !== undefined);
    const countOf = (terrain: number): number => given.filter((it) => it === terrain).length;
    const commonest = maxBy(
      given.toSorted((a, b) => a - b),
      countOf,
    );
    return [
      ['terrain_set', '0'],
      ['terrain', String(commonest)],
      ...labels.map((it, at) => [`terrains_peering_bit/${this.bits[at]}`, it?.toString()] as const),
    ];
  }
}

/** Of a point of the unit square, such as "top_right". */
function bearingOf({ x, y }: Point): string {
  const wordFor = (share: number, low: string, high: string): string[] =>
    Math.abs(share - 0.5) < OFF_MIDDLE ? [] : [share < 0.5 ? low : high];
  return [...wordFor(y, 'top', 'bottom'), ...wordFor(x, 'left', 'right')].join('_');
}
