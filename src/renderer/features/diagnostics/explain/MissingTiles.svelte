<!-- The tiles whose absence costs the map the most repairs. -->
<script lang="ts">
  import type { MissingTile } from '../../../../core/diagnostics/conflict/ranking';
  import { counted } from '../../../../core/words';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import { useExplainer } from './explainer.svelte';

  const explainer = $derived.by(useExplainer());
  const session = useSession();
  const commands = useCommands();
  const { ranker, ranking } = $derived(explainer);
  const percent = (share: number): string =>
    share < 0.01 ? 'under 1%' : `${Math.floor(100 * share)}%`;

  function create({ gap }: MissingTile): void {
    explainer.apply({ kind: 'fill-gap', layer: session.selection.map, gap });
    explainer.rank();
  }
</script>

<section aria-label="Missing tiles">
  <header class="row">
    <h2 class="grow">Missing tiles</h2>
    {#if ranker.isWorking}
      <progress aria-label="Finding missing tiles" value={ranker.progress}></progress>
    {/if}
    <button
      class="framed"
      disabled={!commands.isEnabled('explain.rank')}
      onclick={() => (ranker.isWorking ? ranker.cancel() : explainer.rank())}
    >
      {ranker.isWorking ? 'Stop looking' : 'Find missing tiles'}
    </button>
  </header>
  <p class="hint" role="status">
    {#if ranker.error}
      {ranker.error}
    {:else if !ranking}
      Finds the tiles that would save the solver the most repairs on this map, and tries each.
    {:else if ranking.solved === 0 && ranking.repairs === 0}
      This map fails before any repair. The line under it says why.
    {:else if ranking.repairs === 0}
      {counted(ranking.runs, 'seed')} needed no repair, so no tile is missed.
    {:else}
      {counted(ranking.runs, 'seed')} needed {counted(ranking.repairs, 'repair')}.
      {#if ranking.tiles.length === 0}No one new tile made them fewer.{/if}
    {/if}
  </p>
  {#if ranking}
    <ul>
      {#each ranking.tiles as tile (tile)}
        {const saved = $derived(1 - tile.repairs / ranking.repairs)}
        <li class="row">
          <Picture raster={explainer.pictureOf(tile)} size={36} />
          <div class="grow">
            <p>A tile {tile.description}</p>
            <p class="row hint">
              <span class="track"><span style:width="{100 * saved}%"></span></span>
              Saves {percent(saved)} of the repairs · fits {percent(tile.share)} of the contradictions
            </p>
          </div>
          <button
            class="framed"
            aria-label="Create a tile {tile.description}"
            onclick={() => create(tile)}
          >
            Create
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    font-size: 12px;
    --control: 24px;
  }

  li {
    gap: 10px;
    overflow-wrap: anywhere;
  }

  progress {
    width: 80px;
  }

  .track {
    flex: none;
    width: 64px;
    height: 5px;
    border-radius: 3px;
    background: var(--line);
  }

  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
</style>
