<!-- What is asked of the current map. Pointing at a sentence shows its cells on the map. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onDestroy } from 'svelte';
  import { isConstraint, nameConstraint } from '../../../../core/constraints/constraints';
  import { needsEnds } from '../../../../core/document/maps/constraints';
  import { hasEnds } from '../../../../core/walks/markers';
  import { useSession } from '../../../session/session.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { sentencesOf } from './sentences';
  import type { Sentence } from './sentences';

  type State = ['done' | 'note' | 'warning' | 'error', string];

  /** The demands that keep the map from being made, once they are known. */
  const { blamed }: { blamed?: readonly { kind: string }[] } = $props();
  const session = useSession();
  const mapEditor = useMapEditor();
  const sentences = $derived(sentencesOf(session));
  const { wholeMap, hasLayers } = $derived(session.selection);

  function stateOf({ constraint, layerIndex }: Sentence): State {
    const { stack, isCurrent } = session.preview;
    const isIn = (list: readonly { kind: string }[] = []): boolean =>
      list.some((it) => isConstraint(it) && nameConstraint(it) === nameConstraint(constraint));
    if (needsEnds(constraint) && !hasEnds(wholeMap))
      return ['warning', 'Needs an entrance and an exit'];
    if (!stack || !isCurrent) return ['note', 'Not tried yet'];
    if (stack.outcome === 'solved') return ['done', 'Holds'];
    if (stack.outcome === 'kept')
      return isIn(stack.layers.slice(layerIndex).flatMap(({ unmet }) => unmet))
        ? ['error', 'The kept map breaks this']
        : ['done', 'Holds'];
    return isIn(blamed) ? ['error', 'Cannot be met'] : ['note', 'Waits for a map'];
  }

  function point(index?: number): void {
    mapEditor.pointedSentence = index;
  }

  onDestroy(point);
</script>

<ul aria-label="Constraints">
  {#each sentences as sentence, index (sentence.name)}
    {const { name, words, layerIndex } = $derived(sentence)}
    {const state = $derived(stateOf(sentence))}
    <li
      onpointerenter={() => point(index)}
      onpointerleave={() => point()}
      onfocusin={() => point(index)}
      onfocusout={() => point()}
    >
      <span class="state" role="img" aria-label="{state[1]}: {name}" title={state[1]}>
        <StatusIcon kind={state[0]} />
      </span>
      <div class="row sentence">
        {#each words as word, at (at)}
          {#if typeof word === 'string'}
            {#each word.split(' ') as piece, place (place)}<span>{piece}</span>{/each}
          {:else if 'options' in word}
            <Select
              label="{word.label} {name}"
              value={word.value}
              options={word.options}
              onchange={word.choose}
            />
          {:else}
            <NumberField
              label="{word.label} {name}"
              value={word.value}
              min={word.min}
              max={word.max}
              digits={3}
              oncommit={word.set}
              onclear={word.clear}
            />
          {/if}
        {/each}
      </div>
      <span class="state hint">
        {hasLayers && layerIndex !== undefined ? wholeMap.layers[layerIndex].id : ''}
      </span>
      <button aria-label="Delete {name}" onclick={sentence.remove}><X size={14} /></button>
    </li>
  {/each}
</ul>
{#if sentences.length === 0}
  <p class="hint">
    Say what makes a good level, such as a long route or a key before its gate, and every seed will
    have it. Add one with +.
  </p>
{/if}

<style>
  ul:not(:has(li)) {
    display: none;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: 6px;
    align-items: start;
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
    --control: 22px;
  }

  .state {
    display: grid;
    place-items: center;
    height: var(--control);
  }

  .sentence {
    flex-wrap: wrap;
    gap: 3px 4px;
    min-height: var(--control);
  }

  .sentence :global(select) {
    max-width: 200px;
    field-sizing: content;
  }
</style>
