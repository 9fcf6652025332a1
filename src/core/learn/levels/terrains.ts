/** Names for what motifs show. They become tags, which props stand on and likeness is measured in. */
import { colorOf, meanTone, toneOf } from '../../art/edges/edge-profile';
import { maxBy } from '../../collections';
import { blocksAnyCell } from '../../document/tiles/variants';
import { colorName } from '../../inference/color-names';
import { listed } from '../../words';
import type { Neighbours } from './pairs';
import { NOTHING } from './study';
import type { LayerStudy, Motif } from './study';

/** With so few tiles, as in a layer of values, each is a terrain of its own. */
const FEW_TILES = 6;

/** By motif: the socket that it mostly has, or else its colour. */
export function terrainsOf({ cellType, motifs }: LayerStudy, isMarked: boolean): string[] {
  return motifs.map((motif, index) => {
    const { tile, edges } = motif;
    if (index === NOTHING || tile.object) return tile.id;
    if (edges && isMarked) return commonestOf(cellType.allSegments(edges))!;
    if (motifs.length <= FEW_TILES + 1) return tile.id;
    return `${blocksAnyCell(tile) ? 'solid ' : ''}${colorNameOf(motif)}`;
  });
}

/** By motif: whether it is the plain of its terrain, or where that meets others. */
export function groundsOf(
  study: LayerStudy,
  terrains: readonly string[],
  wide: Neighbours,
  isMarked: boolean,
): string[] {
  const { cellType, motifs, counts } = study;
  const usual = new Map<string, number>();
  terrains.forEach((terrain, motif) => {
    if (counts[motif] > (counts[usual.get(terrain)!] ?? -1)) usual.set(terrain, motif);
  });
  return motifs.map(({ edges, tile }, motif) => {
    const terrain = terrains[motif];
    if (terrain === tile.id) return terrain;
    if (edges && isMarked) {
      const sockets = [...new Set(cellType.allSegments(edges))].sort() as string[];
      return sockets.length > 1 ? listed(sockets) : `plain ${terrain}`;
    }
    const isPlain = cellType.sides.every((side) => wide[side][motif].has(usual.get(terrain)!));
    return `${isPlain ? 'plain' : 'edge of'} ${terrain}`;
  });
}

function colorNameOf({ tile }: Motif): string {
  const art = tile.image;
  return art ? colorName(toneOf(colorOf(meanTone(Array.from(art.pixels, toneOf))))) : tile.id;
}

function commonestOf<T>(items: readonly T[]): T {
  const countOf = (item: T): number => items.filter((other) => other === item).length;
  return maxBy(items.toSorted(), countOf);
}
