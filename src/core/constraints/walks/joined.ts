/**
 * The `joined` constraint: the tiles with a tag form one network, as roads and the doors they lead
 * to do. It is `connect: "all"` on a map where no other tile can be walked.
 */
import type { Joined, MapLayer } from '../../document/model';
import { NO_PASSAGE } from '../../document/tiles/passages';
import type { Variant } from '../../document/tiles/variants';
import { FOR_EACH_LAYER, Memo } from '../../memo';
import { cellsTagged } from '../../walks/playfield';
import { findReachability } from '../../walks/reachability';
import type { ConstraintKind } from '../constraint-kind';
import { listedConstraints } from '../listed';
import { fixedConnection } from './connect';

export const JOINED: ConstraintKind<Joined> = {
  ...listedConstraints('joined'),

  check: (specs, filled) =>
    specs.filter((spec) => {
      const { variants, map, cells, checkpoint } = narrowed(spec, filled);
      return !findReachability(variants, map, cells, checkpoint).connected;
    }),
  compile: (spec, context) => fixedConnection(narrowed(spec, context), true),
  readsBelow: () => true,

  cellsOf: ({ tag }, filled) => cellsTagged(filled, tag),

  noun: 'the network',
  name: ({ tag }) => `joining the tiles tagged "${tag}"`,
  describeAim: ({ tag }) => `joins the tiles tagged "${tag}"`,
  describeUnmet: ({ tag }) => `does not join the tiles tagged "${tag}"`,
  advice: () => 'more room between the tiles that must be joined',
};

const knownNetworks = new Memo<readonly Variant[], readonly Variant[]>(FOR_EACH_LAYER);

function narrowed<Context extends { map: MapLayer; variants: readonly Variant[] }>(
  { tag }: Joined,
  context: Context,
): Context {
  const { map, variants } = context;
  return {
    ...context,
    map: { ...map, connect: 'all', markers: [], taggedMarkers: undefined, movement: undefined },
    variants: knownNetworks.of(variants, [tag], () => walkedOnlyIfTagged(variants, tag)),
  };
}

function walkedOnlyIfTagged(variants: readonly Variant[], tag: string): Variant[] {
  const [open, blocking] = [false, true].map((blocks) => ({
    ...variants[0],
    edges: variants[0].cellType.bySide(() => [{ socket: null, passage: NO_PASSAGE }]),
    passages: [],
    blocks,
  }));
  return variants.map((it) => (it.blocks ? blocking : it.tags.includes(tag) ? it : open));
}
