/** Tiles that fall into groups which never meet, so that a map is made of one group alone. */
import { UNINTERRUPTED } from '../../checkpoint';
import { DEFAULT_MAP } from '../../document/defaults';
import { withoutArt } from '../../document/images';
import { allLayers, layerRef } from '../../document/layers';
import { borderSocketsOn } from '../../document/maps/presets';
import type { MapLayer, Tileset } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import { isCounted, switchesOf } from '../../document/tiles/tile-filters';
import type { Variant } from '../../document/tiles/variants';
import { switchTiles } from '../../edits/subsets';
import type { Side } from '../../grid/cell-type';
import type { SocketProposal } from '../../inference/infer';
import { spritesAmongTerrain } from '../../inference/rim-cells';
import { Rules } from '../../rules/rules';
import { weightsByZone } from '../../rules/zones';
import type { BitRows } from '../../solver/bit-rows';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import { quoted } from '../phrases';
import { CheckContext } from './context';
import { findInBoth, presetVariantsOf, rowOf } from './variant-sets';
import { Viability } from './viability';

/** Most different edges first: terrain has many, while loose sprites share one clear edge. */
function groupsOf(
  rules: Rules,
  neighbours: Readonly<Record<Side, BitRows>>,
  among: readonly Variant[],
): Variant[][] {
  const { variants } = rules;
  const unseen = new Int32Array(neighbours[rules.cellType.sides[0]].wordsPerRow);
  for (const { index } of among) unseen[index >> 5] |= 1 << index;
  const groups: Variant[][] = [];
  for (const first of among) {
    const group: Variant[] = [];
    const addTileOf = (variant: number): boolean => {
      for (const it of variants.named(variants.list[variant].tileId)) {
        if (unseen[it.index >> 5] & (1 << it.index)) group.push(it);
        unseen[it.index >> 5] &= ~(1 << it.index);
      }
      return false;
    };
    addTileOf(first.index);
    for (const { index } of group) {
      for (const side of rules.cellType.sides)
        findInBoth(rowOf(neighbours[side], index), unseen, addTileOf);
    }
    if (group.length > 0) groups.push(group.sort((a, b) => a.index - b.index));
  }
  return groups
    .map((group) => ({ group, edges: countEdges(group) }))
    .sort((a, b) => b.edges - a.edges || b.group.length - a.group.length)
    .map(({ group }) => group);
}

function countEdges(group: readonly Variant[]): number {
  const edgeKeys = ({ cellType, edges }: Variant): string[] =>
    cellType.sides
      .filter((side) => !isInnerSide({ edges }, side))
      .map((side) => JSON.stringify(edges[side].map(({ socket }) => socket)));
  return new Set(group.flatMap(edgeKeys)).size;
}

function idsOf(group: readonly Variant[]): string[] {
  return [...new Set(group.map(({ tileId }) => tileId))];
}

export function findSeparateGroups(context: CheckContext): Diagnostic[] {
  return (context.tileset.maps.length > 0 ? context.socketLayers : [DEFAULT_MAP]).flatMap((map) =>
    separateIn(context, map),
  );
}

function separateIn(context: CheckContext, map: MapLayer): Diagnostic[] {
  const { rules, variants, neighbours, tileset } = context;
  context.checkpoint();
  const zoneWeights = weightsByZone(rules, map);
  const preset = presetVariantsOf(rules, map);
  const present = variants.filter(
    ({ index }) => preset.has(index) || zoneWeights.some((weights) => weights[index] > 0),
  );
  const all = groupsOf(rules, neighbours, present);
  if (all.length < 2) return [];

  // A group that cannot fill a map by itself has diagnostics of its own.
  const members = present.map(({ index }) => index);
  const { causes } = new Viability(context, allLayers(tileset), members);
  const groups = all.filter((group) => group.some(({ index }) => !causes.has(index)));
  // On a masked map, each island may hold another group.
  const wanted = groups.filter((group) => isAskedFor(rules, map, preset, group));
  const kept = wanted.length > 0 ? wanted : groups.slice(0, 1);
  const others = groups.filter((group) => !kept.includes(group)).flat();
  const ids = idsOf(others.filter(({ index }) => zoneWeights[0][index] > 0));
  if (ids.length === 0) return [];
  return [
    {
      kind: 'separate-groups',
      severity: 'warning',
      message: `${quoted(...ids)} can never meet ${quoted(...idsOf(kept.flat()))} in ${context.nameOfLayer(map)}.`,
      advice: 'No tile joins the groups, so a map is made of one of them alone.',
      places: [...placesOfTiles(ids, 'sockets'), context.placeOfLayer(map)],
      fixes: [{ kind: 'switch-off', layer: layerRef(map), tileIds: ids }],
    },
  ];
}

/** Whether a preset, a painted seam, a count or a border of the map calls for the group. */
function isAskedFor(
  rules: Rules,
  map: MapLayer,
  preset: ReadonlySet<number>,
  group: readonly Variant[],
): boolean {
  const { seams, counts } = map;
  const borders = rules.cellType.sides.flatMap((side) =>
    borderSocketsOn(map, side).map((socket) => ({ side, socket })),
  );
  return group.some(
    (variant) =>
      preset.has(variant.index) ||
      seams.some((seam) => rules.meetsPainted(variant, seam.side, seam)) ||
      counts.some((count) => count.min && isCounted(count, variant)) ||
      borders.some(({ side, socket }) => rules.fitsBorder(variant, side, socket)),
  );
}

/**
 * Switches off the new tiles that can never meet the main group, such as sprites that share a sheet
 * with terrain. Otherwise the seed would decide which of the two a map is made of.
 */
export function switchOffIsolatedTiles({ tileset, tiles }: SocketProposal): {
  tileset: Tileset;
  ids: string[];
} {
  if (tileset.maps.length === 0) return { tileset, ids: [] };
  const artless = { ...tileset, tiles: tileset.tiles.map(withoutArt) };
  const inferred = new Set(tiles.map(({ id }) => id));
  const isolated = new Set<string>();
  let result = tileset;
  // One tile that is half clear, such as a railing, is enough to tie all the sprites to the terrain.
  const sprites = spritesAmongTerrain(tileset, tiles);
  for (const layer of allLayers(tileset)) {
    const isGround = tileset.tiles.every(
      ({ id, empty }) => !empty || !switchesOf(tileset, layer)(id),
    );
    if (!isGround || sprites.length === 0) continue;
    result = switchTiles(result, layer, sprites, 'off');
    for (const id of sprites) isolated.add(id);
  }
  const found = findSeparateGroups(new CheckContext(artless, UNINTERRUPTED));
  for (const fix of found.flatMap(({ fixes }) => fixes)) {
    if (fix.kind !== 'switch-off') continue;
    const ids = fix.tileIds.filter((id) => inferred.has(id));
    result = switchTiles(result, fix.layer, ids, 'off');
    for (const id of ids) isolated.add(id);
  }
  return { tileset: result, ids: [...isolated] };
}
