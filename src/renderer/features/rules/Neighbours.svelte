<!-- What may lie on each side of one variant. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { labelOf } from '../../../core/document/tiles/variant-labels';
  import type { Variant } from '../../../core/document/tiles/variants';
  import type { Pair } from '../../../core/rules/pairs';
  import { useSession } from '../../session/session.svelte';
  import VariantPicture from '../../ui/VariantPicture.svelte';
  import { usePairEditor } from './pair-editor.svelte';
  import type { PairTable } from './pair-table';
  import SideList from './SideList.svelte';

  interface Props {
    table: PairTable;
    tile: Tile;
    variant: Variant;
    onpoint: (pair?: Pair) => void;
  }

  const { table, tile, variant, onpoint }: Props = $props();
  const session = useSession();
  const pairEditor = usePairEditor();
  const listing = $derived(`${variant.name} ${pairEditor.showsMisfits}`);
</script>

<div class="neighbours">
  <div class="row variants" role="group" aria-label="Variants">
    {#each table.variants.filter(({ tileId }) => tileId === tile.id) as choice (choice.name)}
      {const { name, orientation } = $derived(choice)}
      <button
        aria-label={labelOf(choice)}
        title={labelOf(choice)}
        aria-pressed={name === variant.name}
        onclick={() => session.selection.selectOrientation(orientation)}
      >
        <VariantPicture {tile} {orientation} size={24} />
      </button>
    {/each}
    <span class="clip name" title={labelOf(variant)}>{tile.id}</span>
  </div>
  <div class="sides">
    {#key listing}
      {#each session.cellType.sides as side (side)}<SideList
          {table}
          from={variant}
          {side}
          {onpoint}
        />{/each}
    {/key}
  </div>
</div>

<style>
  .neighbours {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }

  .variants {
    flex: none;
    gap: 1px;
    padding: 4px 8px;
    overflow: auto hidden;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  button {
    flex: none;
    padding: 3px;
  }

  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .name {
    margin-left: auto;
    padding-left: 6px;
  }

  .sides {
    padding: 0 8px 8px;
    overflow: hidden scroll;
  }
</style>
