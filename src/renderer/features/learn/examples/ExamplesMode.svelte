<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import { counted } from '../../../../core/words';
  import Stage from '../../../canvas/Stage.svelte';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import LevelSlider from '../../map/scene/LevelSlider.svelte';
  import { BRUSH_SHAPES } from '../../map/tool-kinds';
  import { useExampleEditor } from './example-editor.svelte';
  import ExampleBar from './ExampleBar.svelte';
  import ExampleCanvas from './ExampleCanvas.svelte';
  import ExampleScene from './ExampleScene.svelte';
  import LearningPanel from './LearningPanel.svelte';
  import { seamMarks } from './seam-marks';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const exampleEditor = $derived.by(useExampleEditor());
  const commands = useCommands();
  const example = $derived(exampleEditor.example);
  const hasPatterns = $derived(session.layerRules.source.patterns !== undefined);
</script>

{#if example}
  {const marks = $derived(seamMarks(exampleEditor, example))}
  <ExampleBar {example} />
  <Stage label="Example tools">
    {#snippet tools()}
      <CommandButton id="example.paint" />
      <CommandButton id="example.erase" />
      <CommandButton id="example.ban" />
      <hr />
      {#each BRUSH_SHAPES as shape (shape)}<CommandButton id="example.{shape}" />{/each}
      <hr />
      <CommandButton id="brush.nextVariant" />
      <hr />
      <CommandButton id="example.fit" />
    {/snippet}
    {#if exampleEditor.levels.isIn3d}
      <ExampleScene {example} {marks} />
    {:else}
      <ExampleCanvas {example} {marks} />
    {/if}
    {#snippet aside()}
      {#if exampleEditor.levels.canCut}
        <div class="levels"><LevelSlider levels={exampleEditor.levels} /></div>
      {/if}
    {/snippet}
  </Stage>
  <div class="row hint seams" role="status" aria-label="Seams of the example">
    {#if hasPatterns}
      <span class="grow clip">The map follows each stroke.</span>
    {:else}
      <label class="row grow" title="Dashes mark the seams that are illegal until they are learned">
        <input type="checkbox" bind:checked={exampleEditor.showsIllegal} />
        <span class={['clip', { illegal: marks.illegal.length > 0 }]}>
          {counted(marks.illegal.length, 'illegal seam')}
        </span>
      </label>
    {/if}
    {#if marks.bad.length > 0}<span class="bad">
        {counted(marks.bad.length, 'bad seam')}
      </span>{/if}
  </div>
{:else}
  <Empty>
    <p>Paint a small map as you would like it, and learn the rules from that.</p>
    <button class="primary" onclick={() => commands.run('example.add')}>Paint an example</button>
    <button class="framed" onclick={() => commands.run('example.fromMap')}>
      {commands.table['example.fromMap'].label}
    </button>
    {#if session.cellType.isSolid}
      <button class="framed" onclick={() => commands.run('file.learnScene')}>
        {commands.table['file.learnScene'].label}
      </button>
    {/if}
  </Empty>
{/if}
{#if example || hasPatterns}<LearningPanel {tile} />{/if}

<style>
  .levels {
    display: flex;
    flex: none;
    flex-direction: column;
    padding: 5px;
    border-left: 1px solid var(--line);
    --control: 28px;
  }

  .seams {
    flex: none;
    padding: 5px 10px;
    white-space: nowrap;
  }

  .illegal {
    color: var(--warning);
  }

  .bad {
    color: var(--danger);
  }

  .framed {
    color: var(--text);
  }
</style>
