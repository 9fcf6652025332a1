<!-- One button for several tools. It takes up the one used last, and the options bar has them all. -->
<script lang="ts">
  import { useCommands } from '../../../session/commands';
  import TipButton from '../../../ui/TipButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import type { MapTool } from '../tool-kinds';

  const { label, hint, tools }: { label: string; hint: string; tools: readonly MapTool[] } =
    $props();
  const mapEditor = useMapEditor();
  const commands = useCommands();
  let last: MapTool | undefined = $state();
  const id = $derived(`brush.${last ?? tools[0]}` as const);
  const command = $derived(commands.table[id]);

  $effect.pre(() => {
    if (tools.includes(mapEditor.tool)) last = mapEditor.tool;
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
