<script lang="ts">
  import type { Example } from '../../../../core/document/model';
  import { renameExample, resizeExample } from '../../../../core/edits/examples';
  import { gridOf, planSizeOf, stackedSize } from '../../../../core/grid/grids';
  import type { StackedSize } from '../../../../core/grid/levels';
  import { LIMITS } from '../../../../core/limits';
  import type { CommandId } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import MenuButton from '../../../ui/MenuButton.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { useExampleEditor } from './example-editor.svelte';

  const MENU: CommandId[] = [
    'example.add',
    'example.fromMap',
    'example.duplicate',
    'example.rename',
    'example.delete',
  ];
  const SIDE = { min: 1, max: LIMITS.mapSide, digits: 3 };

  const { example }: { example: Example } = $props();
  const session = useSession();
  const exampleEditor = $derived.by(useExampleEditor());

  function resize(change: Partial<StackedSize>): void {
    const { levels, ...plan } = { ...planSizeOf(example), levels: example.levels, ...change };
    session.edit('Resize example', (set) =>
      resizeExample(set, example.id, stackedSize(plan, levels)),
    );
  }

  function rename(id: string): void {
    const isDone = session.edit('Rename example', (set) => renameExample(set, example.id, id));
    if (isDone) session.selection.examples.select(id);
  }
</script>

<div class="bar">
  <div class="name">
    {#if exampleEditor.isNaming}
      <TextField
        aria-label="Example name"
        value={example.id}
        oncommit={rename}
        borrowsFocus
        onfocusout={() => (exampleEditor.isNaming = false)}
      />
    {:else}
      <Select
        label="Example"
        value={example.id}
        options={(session.tileset.examples ?? []).map(({ id }) => [id, id])}
        onchange={(id) => session.selection.examples.select(id)}
      />
    {/if}
  </div>
  <CommandButton id="example.add" />
  <MenuButton label="Example maps" hint="Add, rename or delete examples" ids={MENU} />
  <span class="grow"></span>
  {#if gridOf(example).has('resize')}
    <NumberField
      label="Example width"
      value={example.width}
      {...SIDE}
      oncommit={(width) => resize({ width })}
    />
    <span class="muted">×</span>
    <NumberField
      label="Example height"
      value={planSizeOf(example).height}
      {...SIDE}
      oncommit={(height) => resize({ height })}
    />
    {#if example.levels}
      <span class="muted">×</span>
      <NumberField
        label="Example levels"
        value={example.levels}
        min={1}
        max={LIMITS.levels}
        digits={2}
        oncommit={(levels) => resize({ levels })}
      />
    {/if}
  {/if}
</div>

<style>
  .bar {
    gap: 4px;
    border-top: 1px solid var(--line);
  }

  .name {
    display: grid;
    flex: 0 1 160px;
    min-width: 0;
  }
</style>
