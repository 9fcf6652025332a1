<!-- What can be done with the chosen patterns. -->
<script lang="ts">
  import Copies from '@lucide/svelte/icons/rotate-cw-square';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Reset from '@lucide/svelte/icons/undo-2';
  import { LIMITS } from '../../core/limits';
  import NumberField from '../controls/NumberField.svelte';
  import TipButton from '../controls/TipButton.svelte';
  import { useEditor } from '../state/context';

  const editor = useEditor();
  const choice = $derived(editor.patternChoice);
  const { chosen } = $derived(choice);
  const disabled = $derived(chosen.length === 0);
  const shared = $derived(
    chosen.every(({ weight }) => weight === chosen[0].weight) ? chosen.at(0)?.weight : undefined,
  );
</script>

<div class="bar" role="toolbar" aria-label="Chosen patterns">
  <span class="muted clip grow">{chosen.length > 1 ? `${chosen.length} chosen` : 'Weight'}</span>
  <NumberField
    label="Pattern weight"
    value={shared}
    min={0}
    max={LIMITS.weight}
    fractions
    digits={4}
    {disabled}
    oncommit={(weight) => choice.weigh('Reweight patterns', weight)}
  />
  <TipButton
    label="Pattern is off"
    hint="No map will hold it."
    keys="Delete"
    {disabled}
    aria-pressed={shared === 0}
    onclick={() => choice.toggle()}
  >
    <EyeOff size={15} />
  </TipButton>
  <TipButton
    label="Reset the weight"
    hint="It goes back to the pattern’s count."
    disabled={chosen.every(({ weight, count, isBanned }) => isBanned || weight === count)}
    onclick={() => choice.weigh('Reset patterns')}
  >
    <Reset size={15} />
  </TipButton>
  {#if editor.tileset.patterns?.orientations !== 'fixed'}
    <TipButton
      label="With turned copies"
      hint="A new weight also goes to the pattern’s turned and mirrored copies."
      aria-pressed={choice.takesCopies}
      onclick={() => (choice.takesCopies = !choice.takesCopies)}
    >
      <Copies size={15} />
    </TipButton>
  {/if}
</div>

<style>
  .bar {
    gap: 2px;
    border-top: 1px solid var(--line);
  }
</style>
