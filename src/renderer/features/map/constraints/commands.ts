import type { LayerConstraint, MapLayer, Tileset } from '../../../../core/document/model';
import { sharedTags, tagsOf } from '../../../../core/document/tiles/tile-filters';
import { withConstraint, withTaggedMarker } from '../../../../core/edits/maps/constraints';
import { withCount } from '../../../../core/edits/maps/maps';
import { updateLayer, updateMap, updateTiles } from '../../../../core/edits/update';
import { termsOf } from '../../../../core/rules/terms';
import { allMarkers } from '../../../../core/walks/markers';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';

/** In the order of the menus. */
export const CONSTRAINT_COMMANDS = [
  'constraint.count',
  'constraint.apart',
  'constraint.run',
  'constraint.joined',
  'constraint.mirror',
  'constraint.marker',
  'constraint.route',
  'constraint.lock',
  'constraint.no-loops',
  'constraint.no-dead-ends',
] as const;

export type ConstraintCommandId = (typeof CONSTRAINT_COMMANDS)[number];

const FIRST_SPACING = 3;
const FIRST_RUN = 4;

export function constraintCommands(session: Session): Record<ConstraintCommandId, Command> {
  const adder = (
    label: string,
    edit: (set: Tileset) => Tileset,
    enabled: () => boolean = () => true,
  ): Command => ({
    label,
    enabled: () => session.selection.tile !== undefined && enabled(),
    run() {
      session.edit('Add constraint', edit);
      session.panes.showDock('constraints');
    },
  });
  const toLayer = (set: Tileset, change: (layer: MapLayer) => MapLayer): Tileset =>
    updateLayer(set, session.selection.map, change);
  const adding =
    (create: () => LayerConstraint) =>
    (set: Tileset): Tileset =>
      toLayer(set, (layer) => withConstraint(layer, create()));
  /** One of the selected tiles. If they share none, they get the shown one's name. */
  const chosenTag = (): string =>
    sharedTags(session.selection.chosenTiles).at(0) ?? session.selection.tile!.id;
  const tagging =
    (edit: (set: Tileset) => Tileset) =>
    (set: Tileset): Tileset =>
      edit(
        updateTiles(set, session.selection.chosenIds, (it) =>
          it.tags?.includes(chosenTag()) ? it : { ...it, tags: [...(it.tags ?? []), chosenTag()] },
        ),
      );
  const isWalked = (): boolean => !session.selection.map.hidden;
  const lacks = (kind: LayerConstraint['kind']) => (): boolean =>
    (kind === 'mirror' || isWalked()) &&
    !session.selection.map.constraints?.some((it) => it.kind === kind);

  return {
    'constraint.count': {
      ...adder('', (set) =>
        toLayer(set, (layer) => withCount(layer, { tile: session.selection.tile!.id, min: 1 })),
      ),
      get label() {
        return `Limit how many of a ${termsOf(session.source).tile}`;
      },
    },
    'constraint.apart': adder(
      'Keep tiles apart',
      tagging(adding(() => ({ kind: 'apart', tag: chosenTag(), min: FIRST_SPACING }))),
    ),
    'constraint.run': adder(
      'Limit straight runs',
      tagging(adding(() => ({ kind: 'run', tag: chosenTag(), max: FIRST_RUN }))),
    ),
    'constraint.joined': adder(
      'Join tiles up',
      tagging(adding(() => ({ kind: 'joined', tag: chosenTag() }))),
    ),
    'constraint.mirror': {
      ...adder(
        'Mirror the map',
        adding(() => ({ kind: 'mirror', axis: 'x' })),
        lacks('mirror'),
      ),
      needs: 'mirror',
    },
    'constraint.marker': adder(
      'Put a marker on a tile',
      tagging((set) =>
        updateMap(set, session.selection.map.id, (map) =>
          withTaggedMarker(map, { kind: nextKind(session.selection.map), tag: chosenTag() }),
        ),
      ),
      isWalked,
    ),
    'constraint.route': adder(
      'Set the route’s length',
      adding(() => ({
        kind: 'route',
        min: Math.round(session.grid.rows?.width ?? session.grid.geometry.extent.width),
      })),
      lacks('route'),
    ),
    'constraint.lock': adder(
      'Lock the way, with a key',
      adding(() => ({ kind: 'lock', ...guessLock(session.tileset, session.selection.map) })),
      () => isWalked() && tagsOf(session.tileset.tiles).length > 1,
    ),
    'constraint.no-loops': adder(
      'Allow no loops',
      adding(() => ({ kind: 'no-loops' })),
      lacks('no-loops'),
    ),
    'constraint.no-dead-ends': adder(
      'Allow no dead ends',
      adding(() => ({ kind: 'no-dead-ends' })),
      lacks('no-dead-ends'),
    ),
  };
}

/** An end that the map lacks, so that no marker is replaced unasked. */
function nextKind(map: MapLayer): string {
  return (
    ['exit', 'entrance'].find((kind) => allMarkers(map).every((it) => it.kind !== kind)) ??
    'waypoint'
  );
}

/** By their names, among the tags that no lock has yet if there are enough. */
function guessLock(
  { tiles }: Tileset,
  { constraints = [] }: MapLayer,
): { key: string; lock: string } {
  const taken = constraints.flatMap((it) => (it.kind === 'lock' ? [it.key, it.lock] : []));
  const tags = tagsOf(tiles).sort((a, b) => Number(taken.includes(a)) - Number(taken.includes(b)));
  const key = tags.find((it) => /key|switch|lever/i.test(it)) ?? tags[0];
  const others = tags.filter((it) => it !== key);
  return { key, lock: others.find((it) => /lock|gate|door/i.test(it)) ?? others[0] };
}
