<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tile } from '../../../core/document/model';
  import { footprintOn } from '../../../core/document/tiles/footprint';
  import { edgesHaveSymmetry } from '../../../core/document/tiles/segments';
  import { countVariants } from '../../../core/document/tiles/variants';
  import { reshapeTiles } from '../../../core/edits/tiles/tiles';
  import type { Orientation, OrientationSet } from '../../../core/grid/cell-type';
  import { isQuarterTurn } from '../../../core/grid/square/square-cell';
  import { symmetryName } from '../../../core/grid/symmetry-names';
  import { counted } from '../../../core/words';
  import { useSession } from '../../session/session.svelte';
  import OrientationsIcon from './OrientationsIcon.svelte';
  import PictureChoice from './PictureChoice.svelte';
  import { orientationSetName } from './shape-names';
  import SymmetryIcon from './SymmetryIcon.svelte';

  const { tiles, children }: { tiles: readonly Tile[]; children?: Snippet } = $props();
  const session = useSession();
  const { cellType } = $derived(session);
  const subject = $derived(tiles.length > 1 ? 'these tiles' : 'this tile');

  function shared<Key extends keyof Tile>(key: Key): Tile[Key] | undefined {
    return tiles.every((tile) => tile[key] === tiles[0][key]) ? tiles[0][key] : undefined;
  }

  function reshape(label: string, changes: Parameters<typeof reshapeTiles>[2]): void {
    session.edit(label, (set) => reshapeTiles(set, session.selection.chosenIds, changes));
  }

  function needsSquare(orientations: readonly Orientation[]): boolean {
    const { width, height } = session.tileset.tileSize;
    return cellType.fillsBox && width !== height && orientations.some(isQuarterTurn);
  }

  const symmetries = $derived(
    Object.keys(cellType.symmetries).map((symmetry) => {
      const isUnfit = tiles.some((tile) => footprintOn(session.tileset, tile).faultWith(symmetry));
      return {
        value: symmetry,
        name: symmetryName(cellType, symmetry),
        note: isUnfit
          ? 'its cells differ'
          : tiles.every(({ edges }) => edgesHaveSymmetry(cellType, { edges, symmetry }))
            ? '✓ sockets agree'
            : undefined,
        disabled: needsSquare(cellType.symmetries[symmetry]) || isUnfit,
      };
    }),
  );

  const orientationSets = $derived(
    (Object.keys(cellType.orientationSets) as OrientationSet[]).map((orientations) => {
      const disabled = needsSquare(cellType.orientationSets[orientations]);
      const variants = countVariants(
        cellType,
        tiles.map(({ symmetry }) => ({ symmetry, orientations })),
      );
      return {
        value: orientations,
        name: orientationSetName(cellType, orientations),
        note: disabled ? 'needs square tiles' : counted(variants, 'variant'),
        disabled,
      };
    }),
  );
</script>

<div class="row">
  <PictureChoice
    label="Symmetry"
    question="What leaves {subject} the same? Equal orientations count as one variant."
    value={shared('symmetry')}
    options={symmetries}
    columns={symmetries.length % 5 === 0 ? 5 : 4}
    bind:open={session.panes.flyouts.symmetry}
    onchoose={(symmetry) => reshape('Set symmetry', { symmetry })}
  >
    {#snippet picture(symmetry, size)}<SymmetryIcon {cellType} {symmetry} {size} />{/snippet}
  </PictureChoice>
  <PictureChoice
    label="Orientations"
    question="How may {subject} be placed in a map?"
    value={shared('orientations')}
    options={orientationSets}
    columns={3}
    bind:open={session.panes.flyouts.orientations}
    onchoose={(orientations) => reshape('Set orientations', { orientations })}
  >
    {#snippet picture(set, height)}<OrientationsIcon {cellType} {set} {height} />{/snippet}
  </PictureChoice>
  {@render children?.()}
</div>
