import type { LayerConstraint } from '../../../../core/document/model';
import { withConstraint } from '../../../../core/edits/constraints';
import { updateLayer, updateTiles } from '../../../../core/edits/update';
import { sharedTags } from '../../../../core/document/tile-filters';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';

export type ConstraintCommandId = `constraint.${LayerConstraint['kind']}`;

const FIRST_SPACING = 3;

export function constraintCommands(session: Session): Record<ConstraintCommandId, Command> {
  /** It begins with a tag of the selected tiles. If they share none, they get the shown one's name. */
  const adder = (label: string, create: (tag: string) => LayerConstraint): Command => ({
    label,
    enabled: () => session.selection.tile !== undefined,
    run() {
      const { map, tile, chosenTiles, chosenIds } = session.selection;
      const tag = sharedTags(chosenTiles).at(0) ?? tile!.id;
      session.edit('Add constraint', (set) => {
        const tagged = updateTiles(set, chosenIds, (it) =>
          it.tags?.includes(tag) ? it : { ...it, tags: [...(it.tags ?? []), tag] },
        );
        return updateLayer(tagged, map, (layer) => withConstraint(layer, create(tag)));
      });
      session.panes.flyouts.mapSettings = true;
    },
  });

  return {
    'constraint.apart': adder('Keep tiles apart', (tag) => ({
      kind: 'apart',
      tag,
      min: FIRST_SPACING,
    })),
    'constraint.joined': adder('Join tiles up', (tag) => ({ kind: 'joined', tag })),
  };
}
