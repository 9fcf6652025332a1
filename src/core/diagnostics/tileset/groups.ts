/** Tiles that fall into groups which never meet, so that a map is made of one group alone. */
import { isCounted } from '../../document/counts';
import { DEFAULT_MAP } from '../../document/defaults';
import type { MapLayer, RuleSource } from '../../document/model';
import type { Variant } from '../../document/variants';
import { bySide, SIDES } from '../../grid/orientation';
import type { Side } from '../../grid/orientation';
import { adjacency } from '../../rules/adjacency';
import { Rules } from '../../rules/rules';
import { weightsByZone } from '../../rules/zones';
import type { BitRows } from '../../solver/bit-rows';
import { quoted } from '../diagnostic';
import type { Finding } from '../diagnostic';
import type { CheckContext } from './context';
import { findInBoth, presetVariantsOf, rowOf } from './variant-sets';
import { Viability } from './viability';

/** The tile ids of each group, the likeliest to be terrain first. */
export function tileGroups(source: RuleSource): string[][] {
  const rules = new Rules(source);
  const neighbours = bySide((side) => adjacency(rules, side));
  return groupsOf(rules, neighbours, rules.variants.list).map(idsOf);
}

/** Most different edges first: terrain has many, while loose sprites share one clear edge. */
function groupsOf(
  rules: Rules,
  neighbours: Readonly<Record<Side, BitRows>>,
  among: readonly Variant[],
): Variant[][] {
  const { variants } = rules;
  const unseen = new Int32Array(neighbours.north.wordsPerRow);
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
      for (const side of SIDES) findInBoth(rowOf(neighbours[side], index), unseen, addTileOf);
    }
    if (group.length > 0) groups.push(group.sort((a, b) => a.index - b.index));
  }
  return groups
    .map((group) => ({ group, edges: countEdges(group) }))
    .sort((a, b) => b.edges - a.edges || b.group.length - a.group.length)
    .map(({ group }) => group);
}

function countEdges(group: readonly Variant[]): number {
  const spell = ({ edges }: Variant): string[] =>
    SIDES.map((side) => JSON.stringify(edges[side].map(({ socket }) => socket)));
  return new Set(group.flatMap(spell)).size;
}

function idsOf(group: readonly Variant[]): string[] {
  return [...new Set(group.map(({ tileId }) => tileId))];
}

export function findSeparateGroups(subject: CheckContext): Finding[] {
  const { maps } = subject.tileset;
  return (maps.length > 0 ? maps : [DEFAULT_MAP]).flatMap((map) => separateIn(subject, map));
}

function separateIn(subject: CheckContext, map: MapLayer): Finding[] {
  const { rules, variants, neighbours, tileset } = subject;
  subject.checkpoint();
  const grounds = weightsByZone(rules, map);
  const preset = presetVariantsOf(rules, map);
  const present = variants.filter(
    ({ index }) => preset.has(index) || grounds.some((weights) => weights[index] > 0),
  );
  const all = groupsOf(rules, neighbours, present);
  if (all.length < 2) return [];

  // A group that cannot fill a map by itself has findings of its own.
  const members = present.map(({ index }) => index);
  const { causes } = new Viability(subject, tileset.maps, members);
  const groups = all.filter((group) => group.some(({ index }) => !causes.has(index)));
  // On a masked map, each island may hold another group.
  const wanted = groups.filter((group) => isAskedFor(rules, map, preset, group));
  const kept = wanted.length > 0 ? wanted : groups.slice(0, 1);
  const others = groups.filter((group) => !kept.includes(group)).flat();
  const ids = idsOf(others.filter(({ index }) => grounds[0][index] > 0));
  if (ids.length === 0) return [];
  return [
    {
      kind: 'separate-groups',
      severity: 'warning',
      text: `${quoted(...ids)} can never meet ${quoted(...idsOf(kept.flat()))} in map ${quoted(map.id)}.`,
      advice: 'No tile joins the groups, so a map is made of one of them alone.',
      place: { at: 'tile', id: ids[0], orientation: 0, part: 'sockets' },
      others: ids.slice(1),
      fix: { kind: 'switch-off', mapId: map.id, tileIds: ids },
    },
  ];
}

/** Whether a preset, a painted seam, a count or a border of the map calls for the group. */
function isAskedFor(
  rules: Rules,
  { border, seams, counts }: MapLayer,
  preset: ReadonlySet<number>,
  group: readonly Variant[],
): boolean {
  return group.some(
    (variant) =>
      preset.has(variant.index) ||
      seams.some(({ side, socket }) => rules.carries(variant, side, socket)) ||
      counts.some((count) => count.min && isCounted(count, variant)) ||
      SIDES.some((side) => border[side] && rules.fitsBorder(variant, side, border[side])),
  );
}
