<!-- What can be done with the selected patterns. -->
<script lang="ts">
  import { LIMITS } from '../../../../core/limits';
  import { useCommands } from '../../../session/commands';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import { usePatternSelection } from './pattern-selection.svelte';

  const patternSelection = $derived.by(usePatternSelection());
  const commands = useCommands();
  const { chosen } = $derived(patternSelection);
  const disabled = $derived(chosen.length === 0);
  const shared = $derived(
    chosen.every(({ weight }) => weight === chosen[0].weight) ? chosen.at(0)?.weight : undefined,
  );
</script>

<div class="bar" role="toolbar" aria-label="Selected patterns">
  <span class="muted clip grow">{chosen.length > 1 ? `${chosen.length} selected` : 'Weight'}</span>
  <NumberField
    label="Pattern weight"
    value={shared}
    min={0}
    max={LIMITS.weight}
    fractions
    digits={4}
    {disabled}
    oncommit={(weight) => patternSelection.weigh('Reweight patterns', weight)}
  />
  <CommandButton id="pattern.off" />
  <CommandButton id="pattern.reset" />
  {#if commands.isEnabled('pattern.copies')}<CommandButton id="pattern.copies" />{/if}
</div>

<style>
  .bar {
    gap: 2px;
    border-top: 1px solid var(--line);
  }

  @container (width < 200px) {
    span {
      visibility: hidden;
    }
  }
</style>
