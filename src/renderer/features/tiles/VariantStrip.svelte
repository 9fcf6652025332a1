<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { ownArtKey } from '../../../core/art/art';
  import { topplesArt } from '../../../core/art/toppling';
  import type { Tile } from '../../../core/document/model';
  import { edgesHaveSymmetry } from '../../../core/document/tiles/segments';
  import { labelOf, orientationName } from '../../../core/document/tiles/variant-labels';
  import { variantOrientations } from '../../../core/document/tiles/variants';
  import { clamp } from '../../../core/numbers';
  import { counted, uncapitalised } from '../../../core/words';
  import { useCommands } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import TipButton from '../../ui/TipButton.svelte';
  import VariantPicture from '../../ui/VariantPicture.svelte';
  import { useInspector } from '../diagnostics/inspect/inspector.svelte';

  const PICTURE = { least: 12, most: 32 };
  /** The width of a button's ring, padding and gap. */
  const SURROUND = 17;

  const { tile }: { tile: Tile } = $props();
  const ruledOutId = $props.id();
  const session = useSession();
  const inspector = $derived.by(useInspector());
  const commands = useCommands();
  const ownArt = commands.table['draw.ownArt'];
  const orientations = $derived(variantOrientations(session.cellType, tile));
  const chosen = $derived(session.selection.orientation);
  const turn = $derived(orientationName(session.cellType, chosen));
  let width: number = $state(0);
  const size = $derived(
    clamp(Math.floor(width / orientations.length) - SURROUND, PICTURE.least, PICTURE.most),
  );
</script>

<div>
  <p class="row hint">
    <span class="count">{counted(orientations.length, 'variant')}</span>
    {#if session.panes.tileMode === 'sockets' || session.cellType.isSolid}
      {#if chosen !== 0}<span class="clip turned">
          The canvas has it as drawn; the brush, {uncapitalised(turn)}
        </span>{/if}
    {:else if commands.isEnabled('draw.ownArt')}
      <label class="row turned" title={ownArt.hint}>
        <input
          type="checkbox"
          checked={ownArt.checked?.()}
          onchange={() => commands.run('draw.ownArt')}
        />
        <span class="clip">Own art when {uncapitalised(turn)}</span>
      </label>
    {/if}
    {#if !edgesHaveSymmetry(session.cellType, tile)}
      <StatusIcon kind="warning" />
      <span class="clip">The sockets do not have this symmetry</span>
    {:else if topplesArt(session.tileset, tile)}
      <StatusIcon kind="warning" />
      <span
        class="clip"
        title="Art is turned on the ground. Give each variant its own art, or leave the tile as drawn."
      >
        Turns topple tall art
      </span>
    {/if}
  </p>
  <div class="row strip" role="group" aria-label="Variants" bind:clientWidth={width}>
    {#each orientations as orientation (orientation)}
      {const hasOwnArt = $derived(ownArtKey(session.tileset, tile, orientation) !== undefined)}
      {const isRuledOut = $derived(inspector.rulesOut(tile.id, orientation))}
      <TipButton
        class={{ 'ruled-out': isRuledOut }}
        aria-describedby={isRuledOut ? ruledOutId : undefined}
        label={labelOf({ cellType: session.cellType, tileId: tile.id, shape: tile, orientation })}
        hint={hasOwnArt && orientations.length > 1 ? 'It has art of its own.' : undefined}
        aria-pressed={!session.selection.anyOrientation &&
          session.selection.orientation === orientation}
        onclick={() => session.selection.selectOrientation(orientation)}
      >
        <VariantPicture {tile} {orientation} {size} />
        {#if isRuledOut}<Ban class="cue" size={Math.min(18, size)} />{/if}
        {#if hasOwnArt && orientations.length > 1}<span class="own"><Pencil size={9} /></span>{/if}
      </TipButton>
    {/each}
  </div>
  <p id={ruledOutId} hidden>It cannot go in the cell under the pointer.</p>
</div>

<style>
  .count {
    flex: 1 0 auto;
  }

  .turned {
    flex: 0 1 auto;
    color: var(--accent);
    white-space: nowrap;
  }

  .strip {
    min-height: 48px;
    gap: 1px;
    margin-top: 3px;
    overflow: auto hidden;
  }

  .strip :global(button) {
    position: relative;
    flex: none;
    padding: 4px;
  }

  .strip :global(.ruled-out > :first-child) {
    opacity: 0.3;
  }

  .strip :global(.cue) {
    position: absolute;
    color: var(--text);
  }

  .own {
    position: absolute;
    right: 1px;
    bottom: 1px;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  .strip :global(button[aria-pressed='true']) {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
