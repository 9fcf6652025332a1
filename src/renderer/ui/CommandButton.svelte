<script lang="ts">
  import { useCommands } from '../session/commands';
  import type { CommandId } from '../session/commands';
  import TipButton from './TipButton.svelte';

  /** `text` is shown beside the icon. */
  const { id, text }: { id: CommandId; text?: string } = $props();
  const commands = useCommands();
  const command = $derived(commands.table[id]);
</script>

{#if commands.isOffered(id)}
  <TipButton
    class={{ text }}
    label={command.label}
    hint={command.hint}
    keys={commands.keysOf(id)[0]}
    disabled={!commands.isEnabled(id)}
    aria-pressed={command.checked?.()}
    onclick={() => commands.run(id)}
  >
    {#if command.icon}<command.icon size={16} />{/if}
    {text}
  </TipButton>
{/if}
