<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tile, Tileset } from '../../../core/document/model';
  import { variantOrientations } from '../../../core/document/tiles/variants';
  import { CUBE } from '../../../core/grid/cube/cube-cell';
  import { isUnmarked, strandedTiles } from '../../../core/inference/infer';
  import { isModule, suggestedModuleOptions } from '../../../core/inference/modules/infer-modules';
  import { counted } from '../../../core/words';
  import { JobClient } from '../../host/job-client.svelte';
  import type { Closable } from '../../session/dialogs.svelte';
  import { withOwnModels } from '../../session/own-models';
  import { useSession } from '../../session/session.svelte';
  import { asSentence } from '../../ui/attempted';
  import Modal from '../../ui/Modal.svelte';
  import PreviewLayout from '../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../ui/proposal/ProposedMap.svelte';
  import ProposedTiles from '../../ui/proposal/ProposedTiles.svelte';
  import ToleranceField from './ToleranceField.svelte';

  const MOST_TOLERANCE = 40;

  const { tileset, close }: { tileset: Tileset } & Closable<Tileset> = $props();
  const session = useSession();
  const options = $state({ ...untrack(() => suggestedModuleOptions(tileset)) });
  let draggedTolerance: number = $state(options.tolerance);
  const job = new JobClient(session.host, 'modules');
  job.follow(() => ({ tileset, options: { ...options } }));

  const modules = $derived(tileset.tiles.filter(isModule));
  const unmarked = $derived(modules.filter((tile) => isUnmarked(tileset, tile)));
  const proposal = $derived(job.latest && withOwnModels(job.latest.output, tileset));
  const tiles = $derived.by(() => {
    const kept = job.latest?.input.options.onlyUnmarked
      ? modules.filter((it) => !unmarked.includes(it))
      : [];
    return (
      proposal?.tiles.filter((tile) => isModule(tile) && !kept.some(({ id }) => id === tile.id)) ??
      []
    );
  });
  const stranded = $derived(proposal ? strandedTiles(proposal) : new Set<string>());
  const facts = $derived({
    sockets: new Set(tiles.flatMap(({ edges }) => CUBE.allSegments(edges))).size,
    symmetric: tiles.filter(({ symmetry }) => symmetry !== 'none').length,
    bans: (proposal?.rules.length ?? 0) - tileset.rules.length,
    stranded: tiles.filter(({ id }) => stranded.has(id)).length,
  });

  function noteOf(tile: Tile): { text: string; isWarning?: boolean } | undefined {
    if (stranded.has(tile.id)) return { text: 'no match', isWarning: true };
    const { length } = variantOrientations(CUBE, tile);
    return { text: tile.empty ? 'empty' : length > 1 ? `${length} variants` : 'symmetric' };
  }

  async function submit(): Promise<void> {
    if (await job.settled()) close(proposal!);
  }
</script>

<Modal title="Infer sockets" width={1240} oncancel={() => close(null)} onsubmit={submit}>
  <PreviewLayout>
    {#snippet settings()}
      <div class="fields">
        {#if unmarked.length > 0 && unmarked.length < modules.length}
          <label>
            <span>Modules</span>
            <select bind:value={options.onlyUnmarked}>
              <option value={true}>The {unmarked.length} unmarked</option>
              <option value={false}>All {modules.length}</option>
            </select>
          </label>
        {/if}
        <span>Compare</span>
        <select aria-label="Compare" bind:value={options.byColor}>
          <option value={true}>Outline and colour</option>
          <option value={false}>Outline only</option>
        </select>
        <p class="hint">Faces fit where they look alike.</p>
        <ToleranceField
          max={MOST_TOLERANCE}
          unit="%"
          bind:value={draggedTolerance}
          onchange={() => (options.tolerance = draggedTolerance)}
        />
        <p class="hint">Raise it if modules that should join do not, and lower it if seams show.</p>
      </div>
      {#if !options.onlyUnmarked}
        <label class="row">
          <input type="checkbox" bind:checked={options.setsScene} />
          Set weights, and replace the map “{tileset.maps[0].id}”
        </label>
      {/if}
      <div role="status" aria-label="Proposal" aria-busy={job.isWorking}>
        {#if job.isWorking}
          <p class="muted">Comparing the faces…</p>
        {:else if job.error}
          <p class="refusal">{asSentence(job.error)}</p>
        {:else}
          <p>
            <strong>{counted(facts.sockets, 'socket')} on {counted(tiles.length, 'module')}</strong>
          </p>
          {#if facts.symmetric > 0}
            <p class="muted">{counted(facts.symmetric, 'symmetric module')}</p>
          {/if}
          {#if facts.bans > 0}
            <p class="muted">
              {counted(facts.bans, 'ban')}, to keep things from floating or lying on bare ground
            </p>
          {/if}
          {#if facts.stranded > 0}
            <p class="refusal">{counted(facts.stranded, 'module')} with a side that nothing fits</p>
          {/if}
        {/if}
      </div>
    {/snippet}
    <ProposedTiles tileset={proposal ?? tileset} {tiles} {noteOf} />
    <ProposedMap
      tileset={proposal}
      map={(proposal ?? tileset).maps[0]}
      describe={() => 'A map from these modules'}
    />
  </PreviewLayout>
  {#snippet buttons()}<button class="primary" disabled={!!job.error}>Apply</button>{/snippet}
</Modal>
