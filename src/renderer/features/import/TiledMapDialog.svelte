<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Tileset } from '../../../core/document/model';
  import type { ImportedMap } from '../../../core/formats/import/model';
  import type { MapUse } from '../../../core/formats/import/place';
  import type { MapChoices, MapPreview } from '../../../core/formats/import/proposal';
  import { counted, sizeOf } from '../../../core/words';
  import { JobClient } from '../../host/job-client.svelte';
  import type { Closable } from '../../session/dialogs.svelte';
  import { useSession } from '../../session/session.svelte';
  import { asSentence } from '../../ui/attempted';
  import Modal from '../../ui/Modal.svelte';
  import Select from '../../ui/Select.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import WangSetChoice from './WangSetChoice.svelte';

  interface Props extends Closable<{
    tileset: Tileset;
    id: string;
    use: MapUse;
    isNewSet: boolean;
  }> {
    fileName: string;
    map: ImportedMap;
    /** The tileset that the map may join. */
    open?: Tileset;
  }

  const USES: readonly [use: MapUse, label: string, hint: string][] = [
    ['kept', 'A map to check', 'It is kept as it is, and the overlays show what is wrong.'],
    ['presets', 'Presets to complete', 'Its tiles stay, and the solver fills the empty cells.'],
    ['example', 'An example to learn from', 'New maps take after it.'],
  ];

  const { fileName, map, open, close }: Props = $props();
  let choices: MapChoices = $state.raw({});
  const session = useSession();
  const job = new JobClient(session.host, 'tiledMap');
  $effect(() => {
    const input = { map, open, choices };
    untrack(() => job.start(input));
  });
  onDestroy(() => job.cancel());

  const proposal = $derived(job.latest?.output);
  const preview = $derived(proposal?.preview);
  const refusal = $derived(job.error ?? proposal?.refusal);
  const use = $derived(choices.use ?? proposal?.use);
  const isNewSet = $derived(choices.isNewSet ?? proposal?.isNewSet);
  const wangSet = $derived(choices.wangSet === undefined ? proposal?.wangSet : choices.wangSet);

  function choose(change: MapChoices): void {
    choices = { ...choices, ...change };
  }

  function summaryOf({ tileset, found, filled }: MapPreview): string {
    const cells = `${found.toLocaleString('en')} of ${counted(filled, 'filled cell')}`;
    return isNewSet
      ? `${sizeOf(map)} cells, and a new tileset of ${counted(tileset.tiles.length, 'tile')}`
      : `${sizeOf(map)} cells. Found the tile for ${cells}.`;
  }

  async function submit(): Promise<void> {
    const settled = (await job.settled())?.output;
    if (!settled?.preview) return;
    const { tileset, id } = settled.preview;
    close({ tileset, id, use: settled.use, isNewSet: settled.isNewSet });
  }
</script>

<Modal title="Import {fileName}" width={1160} oncancel={() => close(null)} onsubmit={submit}>
  <ImportPreview
    picture={preview?.picture}
    summary={job.isWorking ? 'Reading the cells…' : preview && summaryOf(preview)}
    warnings={preview?.warnings}
    refusal={refusal && asSentence(refusal)}
  >
    {#snippet controls()}
      <div class="uses" role="radiogroup" aria-label="Bring it in as">
        {#each USES as [value, label, hint] (value)}
          <label class="row">
            <input
              type="radio"
              name="use"
              checked={use === value}
              onchange={() => choose({ use: value })}
            />
            {label}
          </label>
          <p class="hint">{hint}</p>
        {/each}
      </div>
      <div class="fields">
        {#if open && isNewSet !== undefined}
          <span class="muted">Tiles</span>
          <Select
            label="Tiles"
            value={isNewSet}
            options={[
              [false, `Those of ${open.name}`],
              [true, 'Its own, as a new tileset'],
            ]}
            onchange={(value) => choose({ isNewSet: value })}
          />
        {/if}
        {#if isNewSet && proposal}
          <WangSetChoice
            names={proposal.wangSets}
            value={wangSet ?? null}
            onchange={(name) => choose({ wangSet: name })}
          />
        {/if}
        {#if map.layers.length > 1}
          <span class="muted">Layer</span>
          <Select
            label="Layer"
            value={choices.layer ?? null}
            options={[
              [null, 'All that are visible'],
              ...map.layers.map(({ name }) => [name, name] as const),
            ]}
            onchange={(name) => choose({ layer: name ?? undefined, wangSet: undefined })}
          />
        {/if}
      </div>
      {#if isNewSet && !wangSet && use !== 'example'}
        <p class="hint">Without a Wang set the tiles have no sockets. Mark or infer them next.</p>
      {/if}
    {/snippet}
  </ImportPreview>
  {#snippet buttons()}<button class="primary" data-first disabled={!!refusal}>
      Import
    </button>{/snippet}
</Modal>

<style>
  .uses .hint {
    margin: 0 0 8px 27px;
  }
</style>
