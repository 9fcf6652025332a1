<!-- Whether the map is seen from above or from the side, and how far one jumps. -->
<script lang="ts">
  import type { Movement } from '../../../../core/document/model';
  import { patch } from '../../../../core/document/patch';
  import { LIMITS } from '../../../../core/limits';
  import { useSession } from '../../../session/session.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import { tagOptions } from './sentences';

  const FIRST: Movement = { kind: 'platformer', jumpUp: 2, jumpAcross: 3 };
  const TAGGED = [
    ['platform', 'Ledges'],
    ['ladder', 'Ladders'],
  ] as const;

  const session = useSession();
  const { movement } = $derived(session.selection.wholeMap);

  function set(next?: Movement): void {
    session.editWholeMap('Set movement', (map) => patch(map, { movement: next }));
  }
</script>

<span>Seen from</span>
<Select
  label="Seen from"
  value={!!movement}
  options={[
    [false, 'Above'],
    [true, 'The side, with gravity'],
  ]}
  onchange={(isSide) => set(isSide ? FIRST : undefined)}
/>
{#if movement}
  <span class="muted">Jump</span>
  <div class="row">
    <NumberField
      label="Jump up"
      value={movement.jumpUp}
      min={0}
      max={LIMITS.jump}
      digits={2}
      oncommit={(jumpUp) => set(patch(movement, { jumpUp }))}
    />
    <span>up,</span>
    <NumberField
      label="Jump across"
      value={movement.jumpAcross}
      min={1}
      max={LIMITS.jump}
      digits={2}
      oncommit={(jumpAcross) => set(patch(movement, { jumpAcross }))}
    />
    <span>across</span>
  </div>
  {#each TAGGED as [field, label] (field)}
    <span class="muted">{label}</span>
    <Select
      {label}
      value={movement[field] ?? ''}
      options={[
        ['', 'None'],
        ...tagOptions(session, movement[field]).map(
          ([tag]) => [tag, `Tiles tagged ${tag}`] as const,
        ),
      ]}
      onchange={(tag) => set(patch(movement, { [field]: tag || undefined }))}
    />
  {/each}
{/if}

<style>
  .muted {
    padding-left: 12px;
  }
</style>
