<!-- One button for several tools. It takes up the one used last, and the options bar has them all. -->
<script lang="ts">
  import { useCommands, useEditor } from '../../../session/context';
  import type { MapTool } from '../../../session/panes.svelte';
  import TipButton from '../../../ui/TipButton.svelte';

  const { label, hint, tools }: { label: string; hint: string; tools: readonly MapTool[] } =
    $props();
  const { workspace } = useEditor();
  const commands = useCommands();
  let last: MapTool | undefined = $state();
  const id = $derived(`brush.${last ?? tools[0]}` as const);
  const command = $derived(commands.table[id]);

  $effect.pre(() => {
    if (tools.includes(workspace.mapTool)) last = workspace.mapTool;
  });
</script>

<TipButton
  {label}
  {hint}
  keys={tools.map((tool) => commands.table[`brush.${tool}`].keys?.[0]).join(', ')}
  aria-pressed={command.checked?.()}
  onclick={() => commands.run(id)}
>
  <command.icon size={16} />
</TipButton>
