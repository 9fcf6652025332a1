<!-- A tile's size, what it blocks, and its data for the game. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { whole } from '../../../core/document/areas';
  import type { Tile } from '../../../core/document/model';
  import { footprintOf, isBig } from '../../../core/document/tiles/footprint';
  import { resizeTile, setBlocked, setEmpty } from '../../../core/edits/tiles/footprints';
  import { setProperty } from '../../../core/edits/tiles/properties';
  import { planSizeOf, stackedSize } from '../../../core/grid/grids';
  import { LIMITS } from '../../../core/limits';
  import { sizeOf } from '../../../core/words';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Flyout from '../../ui/Flyout.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import PropertyRows from '../../ui/PropertyRows.svelte';
  import CollisionShape from './CollisionShape.svelte';
  import CornerChoice from './CornerChoice.svelte';
  import FootprintCells from './FootprintCells.svelte';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();

  const size = $derived(footprintOf(tile));

  const { isSolid } = $derived(session.cellType);
  const sides = $derived({ ...planSizeOf(size), levels: size.levels ?? 1 });

  function resize(changes: Partial<typeof sides>): void {
    const { levels, ...plan } = { ...sides, ...changes };
    const wanted = stackedSize(plan, levels > 1 ? levels : undefined);
    session.editWithNotes('Resize tile', (set) => resizeTile(set, tile.id, wanted));
  }

  function setBlocks(blocks: boolean): void {
    session.edit('Change what blocks', (set) => setBlocked(set, tile.id, [whole(size)], blocks));
  }
</script>

{#snippet side(label: string, key: keyof typeof sides)}
  <NumberField
    {label}
    value={sides[key]}
    min={1}
    max={LIMITS.footprintSide}
    digits={2}
    oncommit={(cells) => resize({ [key]: cells })}
  />
{/snippet}

<div class="choice">
  <span class="hint">Details</span>
  <Flyout
    label="Size, blocking and properties"
    class="framed"
    side="top"
    bind:open={session.panes.flyouts.tileDetails}
  >
    {#snippet button()}{sizeOf(sides)}{isSolid ? `×${sides.levels}` : ''}<ChevronDown
        size={14}
      />{/snippet}
    <div class={['details', { solid: isSolid }]}>
      <div class="row">
        <span class="muted">Size</span>
        {@render side('Width in cells', 'width')} × {@render side('Height in cells', 'height')}
        {#if isSolid}× {@render side('Levels', 'levels')}{/if}
        <span class="grow hint">cells</span>
        {#if isBig(tile)}<CommandButton id="tile.split" text="Split" />{/if}
      </div>
      <label class="row">
        <input
          type="checkbox"
          bind:checked={
            () => tile.empty ?? false,
            (isEmpty) => session.edit('Set empty', (set) => setEmpty(set, tile.id, isEmpty))
          }
        />
        Empty <span class="hint">drawn and exported as nothing</span>
      </label>
      <label class="row">
        <input
          type="checkbox"
          indeterminate={typeof tile.blocks === 'object'}
          bind:checked={() => tile.blocks === true, setBlocks}
        />
        Blocks <span class="hint">nobody walks through it</span>
      </label>
      {#if isBig(tile)}<FootprintCells {tile} />{/if}
      {#if !isSolid}<CollisionShape {tile} />{:else if !isBig(tile)}<CornerChoice {tile} />{/if}
      <PropertyRows
        properties={tile.properties}
        onchange={(oldName, entry) =>
          session.edit('Change properties', (set) => setProperty(set, tile.id, oldName, entry))}
      />
    </div>
  </Flyout>
</div>

<style>
  .choice {
    display: grid;
    flex: none;
    gap: 3px;
    --control: 32px;
  }

  .details {
    display: grid;
    gap: 8px;
    width: 280px;
  }

  .solid {
    width: 300px;
  }
</style>
