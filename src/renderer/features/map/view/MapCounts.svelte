<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Count } from '../../../../core/document/model';
  import { tagsOf } from '../../../../core/document/tile-filters';
  import { changeCount, withoutCount } from '../../../../core/edits/maps';
  import { LIMITS } from '../../../../core/limits';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';

  const BOUNDS = [
    ['min', 'At least'],
    ['max', 'At most'],
  ] as const;

  const session = useSession();
  const commands = useCommands();
  const { counts } = $derived(session.selection.map);
  /** A tag goes behind "@", which no tile's id can hold. */
  const subjects = $derived.by(() => {
    const { tiles } = session.tileset;
    const tags = new Set([...tagsOf(tiles), ...counts.flatMap(({ tag }) => tag ?? [])]);
    return [
      ...Array.from(tags, (tag) => [`@${tag}`, `Any tagged ${tag}`] as const),
      ...tiles.map(({ id }) => [id, id] as const),
    ];
  });

  function change(index: number, changes: Count): void {
    session.editMap('Change count', (map) => changeCount(map, index, changes));
  }

  function setSubject(index: number, subject: string): void {
    const isTag = subject.startsWith('@');
    change(index, { tile: isTag ? undefined : subject, tag: isTag ? subject.slice(1) : undefined });
  }
</script>

<div class="counts">
  {#if counts.length > 0}
    <span>How many of</span>
    {#each BOUNDS as [bound, name] (bound)}<span class="hint">{name}</span>{/each}
    <span></span>
  {/if}
  {#each counts as count, index (index)}
    {const number = $derived(index + 1)}
    <Select
      label="Subject of count {number}"
      value={count.tile ?? `@${count.tag}`}
      options={subjects}
      onchange={(subject) => setSubject(index, subject)}
    />
    {#each BOUNDS as [bound, name] (bound)}
      <NumberField
        label="{name}, in count {number}"
        value={count[bound]}
        min={0}
        max={LIMITS.mapSide ** 2}
        digits={4}
        oncommit={(value) => change(index, { [bound]: value })}
        onclear={() => change(index, { [bound]: undefined })}
      />
    {/each}
    <button
      aria-label="Delete count {number}"
      onclick={() => session.editMap('Delete count', (map) => withoutCount(map, index))}
    >
      <X size={14} />
    </button>
  {/each}
</div>
<button
  class="framed"
  disabled={!commands.isEnabled('map.addCount')}
  onclick={() => commands.run('map.addCount')}
>
  <Plus size={14} />{commands.table['map.addCount'].label}
</button>

<style>
  .counts {
    display: grid;
    grid-column: span 2;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 4px;
    max-height: 128px;
    overflow-y: auto;
  }

  .counts:empty {
    display: none;
  }

  .framed {
    grid-column: span 2;
  }
</style>
