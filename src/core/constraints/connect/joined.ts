/**
 * The `joined` constraint: the tiles with a tag form one network, as roads and the doors they lead
 * to do. It is `connect: "all"` on a map where no other tile can be walked.
 */
import type { Joined, MapLayer } from '../../document/model';
import { NO_PASSAGE } from '../../document/passages';
import type { Variant } from '../../document/variants';
import { connectivityConstraint } from '../../solver/propagators/connectivity';
import { findReachability } from '../../walks/reachability';
import type { ConstraintKind } from '../constraint-kind';
import { listedConstraints } from '../listed';
import { passagesByCell } from './connect';

export const JOINED: ConstraintKind<Joined> = {
  ...listedConstraints('joined'),

  check: (specs, filled) =>
    specs.filter((spec) => {
      const { variants, map, cells, checkpoint } = narrowed(spec, filled);
      return !findReachability(variants, map, cells, checkpoint).connected;
    }),
  compile: (spec, context) =>
    connectivityConstraint({
      passagesAt: passagesByCell(narrowed(spec, context)),
      landmarks: [],
      isSingleRegion: true,
      isDirect: true,
      neighbours: context.allNeighbours,
    }),
  readsBelow: () => true,

  noun: 'the network',
  name: ({ tag }) => `joining the tiles tagged "${tag}"`,
  describeAim: ({ tag }) => `joins the tiles tagged "${tag}"`,
  describeUnmet: ({ tag }) => `does not join the tiles tagged "${tag}"`,
  advice: () => 'more room between the tiles that must be joined',
};

/** Tiles that cannot be walked share two shapes, since a stack has a table for each shape. */
function narrowed<Context extends { map: MapLayer; variants: readonly Variant[] }>(
  { tag }: Joined,
  context: Context,
): Context {
  const { map, variants } = context;
  const [open, blocking] = [false, true].map((blocks) => ({
    ...variants[0],
    edges: variants[0].cellType.bySide(() => [{ socket: null, passage: NO_PASSAGE }]),
    passages: [],
    blocks,
  }));
  return {
    ...context,
    map: { ...map, connect: 'all', markers: [] },
    variants: variants.map((it) => (it.blocks ? blocking : it.tags.includes(tag) ? it : open)),
  };
}
