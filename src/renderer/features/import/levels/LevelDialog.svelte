<script lang="ts">
  import type { Tileset } from '../../../../core/document/model';
  import type { ImportedMap } from '../../../../core/formats/import/model';
  import { tileLayerIds } from '../../../../core/formats/import/levels';
  import type { LevelUse, MapChoices, MapPreview } from '../../../../core/formats/level-proposal';
  import { counted, sizeOf } from '../../../../core/words';
  import { JobClient } from '../../../host/job-client.svelte';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { asSentence } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import Select from '../../../ui/Select.svelte';
  import ImportPreview from '../ImportPreview.svelte';
  import LearnedLevels from './LearnedLevels.svelte';
  import WangSetChoice from '../WangSetChoice.svelte';

  interface Props extends Closable<{
    tileset: Tileset;
    ids: readonly string[];
    use: LevelUse;
    isNewSet: boolean;
  }> {
    fileName: string;
    maps: readonly ImportedMap[];
    /** The tileset that they may join. */
    open?: Tileset;
  }

  const USES: readonly [use: LevelUse, label: string, hint: string][] = [
    ['more', 'More levels like this', 'A new tileset makes another one on every seed.'],
    ['kept', 'A map to check', 'It is kept as it is, and the overlays show what is wrong.'],
    ['presets', 'Presets to complete', 'Its tiles stay, and the solver fills the empty cells.'],
    ['example', 'An example to learn from', 'New maps take after it.'],
  ];

  const { fileName, maps, open, close }: Props = $props();
  const session = useSession();
  let choices: MapChoices = $state.raw(session.document.isDemo ? { isNewSet: true } : {});
  const job = new JobClient(session.host, 'levels');
  job.follow(() => ({ maps, open, choices }));

  const proposal = $derived(job.latest?.output);
  const preview = $derived(proposal?.preview);
  const refusal = $derived(job.error ?? proposal?.refusal);
  const use = $derived(
    choices.use ?? proposal?.use ?? (open && !choices.isNewSet ? undefined : 'more'),
  );
  const isNewSet = $derived(choices.isNewSet ?? proposal?.isNewSet);
  const wangSet = $derived(choices.wangSet === undefined ? proposal?.wangSet : choices.wangSet);
  const layers = $derived([...new Set(maps.flatMap(tileLayerIds))]);
  const learned = $derived(proposal?.use === 'more' ? preview : undefined);
  const waiting = $derived(use === 'more' ? 'Learning from the level…' : 'Reading the cells…');

  function choose(change: MapChoices): void {
    choices = { ...choices, ...change };
  }

  function summaryOf({ tileset, found, filled }: MapPreview): string {
    const cells = `${found.toLocaleString('en')} of ${counted(filled, 'filled cell')}`;
    const size = maps.length > 1 ? counted(maps.length, 'level') : `${sizeOf(maps[0])} cells`;
    return isNewSet
      ? `${size}, and a new tileset of ${counted(tileset.tiles.length, 'tile')}`
      : `${size}. Found the tile for ${cells}.`;
  }

  async function submit(): Promise<void> {
    const settled = (await job.settled())?.output;
    if (!settled?.preview) return;
    const { tileset, ids } = settled.preview;
    close({ tileset, ids, use: settled.use, isNewSet: settled.isNewSet });
  }
</script>

<Modal title="Import {fileName}" width={1160} oncancel={() => close(null)} onsubmit={submit}>
  <ImportPreview
    picture={preview?.picture}
    results={learned && seeds}
    summary={job.isWorking ? waiting : preview && summaryOf(preview)}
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
        {#if open && isNewSet !== undefined && use !== 'more'}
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
        {#if layers.length > 1}
          <span class="muted">Layer</span>
          <Select
            label="Layer"
            value={choices.layer ?? null}
            options={[[null, 'All layers'], ...layers.map((name) => [name, name] as const)]}
            onchange={(name) => choose({ layer: name ?? undefined, wangSet: undefined })}
          />
        {/if}
      </div>
      {#if isNewSet && !wangSet && (use === 'kept' || use === 'presets')}
        <p class="hint">Without a Wang set the tiles have no sockets. Mark or infer them next.</p>
      {/if}
      {#if job.isWorking && (use ?? 'more') === 'more'}
        <label class="row hint">
          Learning <progress class="grow" value={job.progress}></progress>
        </label>
      {/if}
    {/snippet}
  </ImportPreview>
  {#snippet buttons()}<button class="primary" data-first disabled={!!refusal}>
      Import
    </button>{/snippet}
</Modal>

{#snippet seeds()}
  <LearnedLevels learned={learned!} />
{/snippet}

<style>
  .uses .hint {
    margin: 0 0 8px 27px;
  }
</style>
