<script lang="ts">
  import { variantArt } from '../../../../core/art/art';
  import type { Tile } from '../../../../core/document/model';
  import { setTileShare } from '../../../../core/edits/maps/fields';
  import { percent } from '../../../../core/stats/stats';
  import { useSession } from '../../../session/session.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { useReports } from '../reports.svelte';

  interface Props {
    tile: Tile;
    asked: number;
    /** The share that a field of the layer holds the tile to. */
    target?: number;
    real?: number;
    tuned?: number;
    /** The share that fills the width. */
    largest: number;
    isWeighed: boolean;
    isOutOfReach: boolean;
    /** Then no other share can be asked for. */
    isLearned: boolean;
  }

  const { tile, asked, target, real, tuned, largest, isWeighed, isOutOfReach, isLearned }: Props =
    $props();

  const session = useSession();
  const reports = $derived.by(useReports());
  const fault = $derived(isOutOfReach ? 'not reached' : real === 0 ? 'never placed' : undefined);
  /** Long bars leave no room for the fault's words. */
  const isLong = $derived(Math.max(asked, real ?? 0, tuned ?? 0) > largest / 3);
  const lengthOf = (share: number): string => `${100 * Math.sqrt(share && share / largest)}%`;

  function ask(share?: number): void {
    const { tileset, selection } = session;
    session.editMap('Set share', (map) => setTileShare(map, tile.id, share));
    if (session.tileset !== tileset && !selection.map.kept) reports.run();
  }

  function commit(text: string): void {
    const typed = Number(text.replace(/%$/, ''));
    if (text === '') ask();
    else if (typed > 0 && typed <= 100) ask(typed / 100);
    else {
      const demand = 'A share must be more than 0 and at most 100';
      session.notices.show('error', `${demand}, not “${text}”.`, 'edit');
    }
  }
</script>

<tr class={{ selected: tile.id === session.selection.tile?.id }}>
  <th scope="row">
    <button title={tile.id} onclick={() => session.selection.selectTile(tile.id)}>
      <span class="picture">
        <Picture raster={variantArt(session.tileset, tile, 0)} size={16} />
      </span>
      <span class="clip">{tile.id}</span>
      {#if fault}
        <span class="row" role="img" aria-label={fault} title={fault}>
          <StatusIcon kind="warning" size={13} />
        </span>
      {/if}
    </button>
  </th>
  <td onclick={() => session.selection.selectTile(tile.id)}>
    <div class="track">
      <i class="real" style:width={lengthOf(real ?? 0)}></i>
      {#if tuned !== undefined}<i class="tuned" style:width={lengthOf(tuned)}></i>{/if}
      <i class="asked" style:left={lengthOf(asked)}></i>
      {#if fault && !isLong}<span class="hint fault" aria-hidden="true">{fault}</span>{/if}
    </div>
  </td>
  <td class="number">{real === undefined ? '–' : percent(real)}</td>
  {#if tuned !== undefined}<td class="number">{percent(tuned)}</td>{/if}
  {#if isLearned}
    <td class="number muted">{percent(asked)}</td>
  {:else}
    <td class="number" title={isWeighed ? undefined : 'It stands only where presets name it.'}>
      <TextField
        aria-label="Share asked for {tile.id}"
        inputmode="decimal"
        value={target !== undefined ? String(Number((100 * target).toPrecision(12))) : ''}
        placeholder={percent(asked).replace('%', '')}
        disabled={!isWeighed}
        oncommit={commit}
      />
    </td>
  {/if}
</tr>

<style>
  tr:hover {
    background: var(--hover);
  }

  tr.selected {
    background: var(--accent-soft);
  }

  th,
  td {
    padding: 0 4px;
    font-size: 12px;
    font-weight: inherit;
  }

  button,
  button:hover:enabled {
    display: flex;
    justify-content: start;
    width: 100%;
    background: none;
  }

  .picture {
    display: grid;
    flex: 0 0 16px;
    place-items: center;
  }

  .track {
    position: relative;
    height: 23px;
    margin-right: 2px;
  }

  i {
    position: absolute;
  }

  .real {
    top: 7px;
    height: 8px;
    background: var(--accent);
  }

  .tuned {
    top: 16px;
    height: 3px;
    background: var(--good);
  }

  .asked {
    top: 3px;
    width: 2px;
    height: 17px;
    background: var(--text);
  }

  .fault {
    position: absolute;
    top: 3px;
    right: 0;
    white-space: nowrap;
  }

  .number {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .number :global(input) {
    width: 100%;
    height: 20px;
    text-align: right;
    font-weight: 600;
  }

  .number :global(input::placeholder) {
    color: var(--muted);
    font-weight: 400;
  }
</style>
