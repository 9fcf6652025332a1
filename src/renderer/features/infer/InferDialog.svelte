<script lang="ts">
  import { untrack } from 'svelte';
  import { switchOffIsolatedTiles } from '../../../core/diagnostics/tileset/groups';
  import type { Tile, Tileset } from '../../../core/document/model';
  import { variantOrientations } from '../../../core/document/tiles/variants';
  import { cellTypeOf } from '../../../core/grid/grids';
  import type { ArtAnalysis, MatchBy } from '../../../core/inference/analyze-art';
  import { MAX_TOLERANCE } from '../../../core/inference/edge-clusters';
  import {
    hasArt,
    isUnmarked,
    proposeSockets,
    strandedTiles,
    suggestedOptions,
  } from '../../../core/inference/infer';
  import { counted, listed } from '../../../core/words';
  import type { Closable } from '../../session/dialogs.svelte';
  import { attempted } from '../../ui/attempted';
  import Modal from '../../ui/Modal.svelte';
  import PreviewLayout from '../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../ui/proposal/ProposedMap.svelte';
  import ProposedTiles from '../../ui/proposal/ProposedTiles.svelte';
  import ToleranceField from './ToleranceField.svelte';

  const READING_HINTS: Record<MatchBy, string> = {
    edges: 'For roads, pipes and walls. At 0, touching pixels must be equal.',
    corners: 'For textured terrain, whose seams only nearly match.',
    nothing: 'For tiles that do not lead into each other. Any tile may lie beside any.',
  };

  const {
    tileset,
    analysis,
    close,
  }: { tileset: Tileset; analysis: ArtAnalysis } & Closable<Tileset> = $props();
  const options = $state({ ...untrack(() => suggestedOptions(tileset, analysis)) });
  const drawn = $derived(tileset.tiles.filter((tile) => hasArt(tileset, tile)));
  const unmarked = $derived(drawn.filter((tile) => isUnmarked(tileset, tile)).length);

  const { value: proposal, refusal } = $derived(
    attempted(() => proposeSockets(tileset, analysis, options)),
  );
  let leavesStraysOff: boolean = $state(true);
  const strays = $derived(proposal && switchOffIsolatedTiles(proposal));
  const result = $derived((leavesStraysOff ? strays : proposal)?.tileset);
  const stranded = $derived(proposal ? strandedTiles(proposal.tileset) : new Set<string>());
  const copyGroups = $derived(new Map(proposal?.copyGroups.map((it) => [it.original.id, it])));
  const wasUsed = $derived(
    new Set(tileset.tiles.flatMap(({ edges }) => cellTypeOf(tileset).allSegments(edges))),
  );
  const facts = $derived.by(() => {
    const tiles = proposal?.tiles ?? [];
    const sockets = new Set(tiles.flatMap(({ edges }) => cellTypeOf(tileset).allSegments(edges)));
    return {
      headline: `${counted(sockets.size, 'socket')} on ${counted(tiles.length, 'tile')}`,
      dropped: tileset.sockets
        .map(({ id }) => id)
        .filter(
          (id) => wasUsed.has(id) && !proposal?.tileset.sockets.some((kept) => kept.id === id),
        ),
      symmetric: tiles.filter(({ symmetry }) => symmetry !== 'none').length,
      merged: [...copyGroups.values()].reduce((sum, { copies }) => sum + copies.length, 0),
      stranded: tiles.filter(({ id }) => stranded.has(id)).length,
    };
  });

  function noteOf(tile: Tile): { text: string; isWarning?: boolean } | undefined {
    if (stranded.has(tile.id)) return { text: 'no match', isWarning: true };
    if (leavesStraysOff && strays?.ids.includes(tile.id)) return { text: 'switched off' };
    const copies = copyGroups.get(tile.id)?.copies.length;
    const { length } = variantOrientations(cellTypeOf(tileset), tile);
    const notes = [
      copies && `${copies + 1} merged`,
      length > 1 ? `${length} variants` : tile.symmetry !== 'none' && 'symmetric',
    ].filter(Boolean);
    return notes.length > 0 ? { text: notes.join(', ') } : undefined;
  }

  function read(matchBy: MatchBy): void {
    options.matchBy = matchBy;
    options.tolerance = analysis.tolerances[matchBy];
  }
</script>

<Modal
  title="Infer sockets"
  width={1160}
  oncancel={() => close(null)}
  onsubmit={() => result && close(result)}
>
  <PreviewLayout>
    {#snippet settings()}
      <div class="fields">
        {#if unmarked > 0 && unmarked < drawn.length}
          <label>
            <span>Tiles</span>
            <select bind:value={options.onlyUnmarked}>
              <option value={true}>The {unmarked} unmarked</option>
              <option value={false}>All {drawn.length}</option>
            </select>
          </label>
        {/if}
        <span>Compare</span>
        <select aria-label="Compare" bind:value={() => options.matchBy, read}>
          <option value="edges">Whole edges</option>
          <option value="corners">Corners</option>
          <option value="nothing">Nothing</option>
        </select>
        <p class="hint">{READING_HINTS[options.matchBy]}</p>
        {#if options.matchBy !== 'nothing'}
          <ToleranceField max={MAX_TOLERANCE} bind:value={options.tolerance} />
          <p class="hint">
            Raise it if the map has too little variety, and lower it if seams show.
          </p>
        {/if}
      </div>
      <label class="row">
        <input type="checkbox" bind:checked={options.findsSymmetry} /> Detect symmetry
      </label>
      <label class="row">
        <input type="checkbox" bind:checked={options.mergesCopies} /> Merge turned copies
      </label>
      <label class="row">
        <input type="checkbox" bind:checked={options.letsTurn} /> Let every tile turn and flip
      </label>
      {#if strays?.ids.length}
        <label class="row">
          <input type="checkbox" bind:checked={leavesStraysOff} />
          Switch off {counted(strays.ids.length, 'tile')} that cannot meet the rest
        </label>
      {/if}
      <div role="status" aria-label="Proposal">
        {#if refusal}
          <p class="refusal">{refusal}</p>
        {:else}
          <p><strong>{facts.headline}</strong></p>
          {#if facts.symmetric > 0}
            <p class="muted">{counted(facts.symmetric, 'symmetric tile')}</p>
          {/if}
          {#if facts.merged > 0}
            <p class="muted">{counted(facts.merged, 'turned copy', 'turned copies')} merged</p>
          {/if}
          {#if facts.dropped.length > 0}
            <p class="refusal">
              Deletes {listed(facts.dropped.map((id) => `“${id}”`))}, which the art does not bear
              out
            </p>
          {/if}
          {#if facts.stranded > 0}
            <p class="refusal">{counted(facts.stranded, 'tile')} with a side that nothing fits</p>
          {/if}
        {/if}
      </div>
    {/snippet}
    <ProposedTiles tileset={proposal?.tileset ?? tileset} tiles={proposal?.tiles ?? []} {noteOf} />
    <ProposedMap
      tileset={result}
      subset={strays?.ids.length ? result?.maps[0].layers[0].subset : undefined}
    />
  </PreviewLayout>
  {#snippet buttons()}<button class="primary" disabled={!proposal}>Apply</button>{/snippet}
</Modal>
