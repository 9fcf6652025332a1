<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { artByName } from '../../../core/art/art';
  import type { Rule } from '../../../core/document/model';
  import { parseVariantName } from '../../../core/document/names';
  import { deleteRule } from '../../../core/edits/rules';
  import { termsOf } from '../../../core/rules/terms';
  import { useEditor } from '../../session/context';
  import Empty from '../../ui/Empty.svelte';
  import Picture from '../../ui/Picture.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';

  /** With more rules than this, only the selected tile's are listed. */
  const MOST_RULES = 200;

  const editor = useEditor();
  const all = $derived(editor.tileset.rules);
  const { name } = $derived(termsOf(editor.source));
  const tileId = $derived(editor.selection.tile?.id);
  const isFiltered = $derived(all.length > MOST_RULES);
  const pointed = $derived(editor.problems.pointedRule);
  const rules = $derived.by(() => {
    if (!isFiltered) return all;
    const some = all.filter(concernsTile).slice(0, MOST_RULES);
    return pointed && all.includes(pointed) && !some.includes(pointed) ? [pointed, ...some] : some;
  });
  const arts = $derived(
    artByName(
      editor.tileset,
      rules.flatMap(({ from, to }) => [to, from]),
    ),
  );

  function concernsTile({ from, to }: Rule): boolean {
    return [from, to].some((name) => parseVariantName(name).tileId === tileId);
  }
</script>

{#if all.length === 0}
  <Empty>
    {#if editor.source.patterns}
      The patterns alone decide what fits. To ban a pair, inspect a cell and choose one of its
      seams.
    {:else}
      The sockets alone decide what fits. Press Q to ban or allow a pair.
    {/if}
  </Empty>
{:else}
  {#if isFiltered}<p class="hint">Showing {rules.length} that concern {tileId}.</p>{/if}
  <ul>
    {#each rules as rule, index (index)}
      {const isPointed = $derived(rule === pointed)}
      {const finding = $derived(editor.problems.ofRule(rule))}
      <li
        class="row"
        aria-current={isPointed}
        {@attach (row) => void (isPointed && row.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="kind {rule.kind}">{rule.kind === 'ban' ? 'Ban' : 'Allow'}</span>
        <Picture raster={arts[2 * index]} size={16} />
        <span class="clip">{name(rule.to)}</span>
        <span class="muted where">{rule.side ? `${rule.side} of` : 'beside'}</span>
        <Picture raster={arts[2 * index + 1]} size={16} />
        <span class="clip">{name(rule.from)}</span>
        <span class="grow hint clip">{rule.exact ? 'in just this orientation' : ''}</span>
        {#if rule.unseen}<span class="hint" title="Learned, since no example showed the pair">
            Unseen
          </span>{/if}
        {#if finding}
          <span class="row hint idle" title={finding.message}>
            <StatusIcon kind={finding.severity} size={13} />
            Idle
          </span>
        {/if}
        <button
          aria-label="Delete rule"
          title="Delete rule"
          onclick={() => editor.edit('Delete rule', (set) => deleteRule(set, rule))}
        >
          <X size={14} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    padding-left: 9px;
    border-radius: var(--radius);
    font-size: 12px;
    --control: 24px;
  }

  li:hover {
    background: var(--raised);
  }

  li[aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .idle {
    flex: none;
    gap: 3px;
  }

  .kind {
    flex: 0 0 38px;
    font-weight: 600;
  }

  .allow {
    color: var(--good);
  }

  .ban {
    color: var(--danger);
  }

  .where {
    flex: none;
  }
</style>
