<!-- A MagicaVoxel scene, cut into cells. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { newMap } from '../../../../core/document/defaults';
  import type { Tileset } from '../../../../core/document/model';
  import { LIMITS } from '../../../../core/limits';
  import type { SceneCut } from '../../../../core/models/scene-cut';
  import { describeScene } from '../../../../core/scenes/scene-example';
  import type { SceneExample } from '../../../../core/scenes/scene-example';
  import { JobClient } from '../../../host/job-client.svelte';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { withOwnModels } from '../../../session/own-models';
  import { useSession } from '../../../session/session.svelte';
  import { asSentence } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import PreviewLayout from '../../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../../ui/proposal/ProposedMap.svelte';

  interface Props extends Closable<SceneExample & { isNewSet: boolean }> {
    name: string;
    bytes: Uint8Array<ArrayBuffer>;
    /** The tileset of cubes that it may join. */
    open?: Tileset;
  }

  const ROWS: readonly [label: string, min: number, fields: [keyof SceneCut, string][]][] = [
    [
      'Cell',
      1,
      [
        ['side', 'Cell side'],
        ['height', 'Cell height'],
      ],
    ],
    [
      'Offset',
      0,
      [
        ['x', 'Offset east'],
        ['y', 'Offset south'],
        ['z', 'Offset up'],
      ],
    ],
  ];
  /** What the fields start from if no cut was found. */
  const PLAIN_CUT: SceneCut = { side: 8, height: 8, x: 0, y: 0, z: 0 };

  const { name, bytes, open, close }: Props = $props();
  const session = useSession();
  let isNewSet: boolean = $state(untrack(() => !open || session.document.isDemo));
  let chosen: SceneCut | undefined = $state.raw();
  const job = new JobClient(session.host, 'scene');
  job.follow(() => ({ name, bytes, cut: chosen, open: isNewSet ? undefined : open }));

  const result = $derived.by(() => {
    if (!job.latest) return undefined;
    const { input, output } = job.latest;
    const tileset = input.open ? withOwnModels(output.tileset, input.open) : output.tileset;
    return { ...output, tileset, isNewSet: !input.open };
  });
  const cut = $derived(chosen ?? result?.cut ?? (job.error ? PLAIN_CUT : undefined));
  const asRead = $derived.by(() => {
    if (!result) return undefined;
    const { variants, rows, ...shape } = result.example;
    return newMap({ ...shape, kept: { variants, rows } });
  });

  async function submit(): Promise<void> {
    if (await job.settled()) close(result!);
  }
</script>

<Modal title="Learn from {name}" width={1000} oncancel={() => close(null)} onsubmit={submit}>
  <PreviewLayout>
    {#snippet settings()}
      {#if open}
        <div role="radiogroup" aria-label="Bring it in as">
          <label class="row">
            <input type="radio" name="use" value={false} bind:group={isNewSet} /> An example to learn
            from
          </label>
          <p class="hint">
            Its cells are matched to the modules of {open.name}, and the rest become new ones.
          </p>
          <label class="row">
            <input type="radio" name="use" value={true} bind:group={isNewSet} /> More scenes like this
          </label>
          <p class="hint">A new tileset makes another one on every seed.</p>
        </div>
      {/if}
      <div class="fields">
        {#each ROWS as [label, min, fields] (label)}
          <span>{label}</span>
          <div class="row">
            {#each fields as [key, name] (key)}
              <NumberField
                label={name}
                value={cut?.[key]}
                {min}
                max={LIMITS.sceneCell}
                digits={3}
                disabled={!cut}
                oncommit={(value) => (chosen = { ...cut!, [key]: value })}
              />
            {/each}
          </div>
        {/each}
        <p class="hint">
          In voxels: a cell's side and height, and how far east, south and up one begins.
        </p>
      </div>
      <div role="status" aria-label="Proposal" aria-busy={job.isWorking}>
        {#if job.isWorking}
          <p class="muted">Cutting the scene into cells…</p>
        {:else if job.error}
          <p class="refusal">{asSentence(`${name} ${job.error}`)}</p>
        {:else if result}
          <p>{asSentence(describeScene(result))}</p>
        {/if}
      </div>
    {/snippet}
    <ProposedMap
      tileset={result?.tileset}
      map={(result?.isNewSet ? result.tileset.maps[0] : asRead) ?? session.tileset.maps[0]}
      describe={() => (result?.isNewSet ? 'A new scene like it' : 'The example')}
    />
  </PreviewLayout>
  {#snippet buttons()}
    <button class="primary" data-first disabled={!!job.error}>{isNewSet ? 'Create' : 'Add'}</button>
  {/snippet}
</Modal>

<style>
  [role='radiogroup'] .hint {
    margin: 0 0 8px 22px;
  }
</style>
