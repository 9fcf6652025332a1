<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { artByName } from '../../../core/art/art';
  import type { Severity } from '../../../core/diagnostics/diagnostic';
  import type { Rule } from '../../../core/document/model';
  import { parseVariantName } from '../../../core/document/tiles/variants';
  import { deleteRule } from '../../../core/edits/rules';
  import { nameRelation } from '../../../core/grid/names';
  import { termsOf } from '../../../core/rules/terms';
  import { useSession } from '../../session/session.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Picture from '../../ui/Picture.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';

  /** With more rules than this, only the selected tile's are listed. */
  const MOST_RULES = 200;

  interface Props {
    /** The rule that a problem has led to. */
    pointed?: Rule;
    diagnosticOf: (rule: Rule) => { message: string; severity: Severity } | undefined;
  }

  const { pointed, diagnosticOf }: Props = $props();
  const session = useSession();
  const all = $derived(session.tileset.rules);
  const { name } = $derived(termsOf(session.source));
  const tileId = $derived(session.selection.tile?.id);
  const isFiltered = $derived(all.length > MOST_RULES);
  const rules = $derived.by(() => {
    if (!isFiltered) return all;
    const some = all.filter(concernsTile).slice(0, MOST_RULES);
    return pointed && all.includes(pointed) && !some.includes(pointed) ? [pointed, ...some] : some;
  });
  const arts = $derived(
    artByName(
      session.tileset,
      rules.flatMap(({ from, to }) => [to, from]),
    ),
  );

  function concernsTile({ from, to }: Rule): boolean {
    return [from, to].some((name) => parseVariantName(name).tileId === tileId);
  }
</script>

{#if all.length === 0}
  <Empty>
    {#if session.layerRules.source.patterns}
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
      {const diagnostic = $derived(diagnosticOf(rule))}
      <li
        class="row"
        aria-current={isPointed}
        {@attach (row) => void (isPointed && row.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="kind {rule.kind}">{rule.kind === 'ban' ? 'Ban' : 'Allow'}</span>
        <Picture raster={arts[2 * index]} size={16} />
        <span class="clip">{name(rule.to)}</span>
        <span class="muted where">{nameRelation(rule.side)}</span>
        <Picture raster={arts[2 * index + 1]} size={16} />
        <span class="clip">{name(rule.from)}</span>
        <span class="grow hint clip">{rule.exact ? 'in just this orientation' : ''}</span>
        {#if rule.unseen}<span class="hint" title="Learned, since no example showed the pair">
            Unseen
          </span>{/if}
        {#if diagnostic}
          <span class="row hint idle" title={diagnostic.message}>
            <StatusIcon kind={diagnostic.severity} size={13} />
            Idle
          </span>
        {/if}
        <button
          aria-label="Delete rule"
          title="Delete rule"
          onclick={() => session.edit('Delete rule', (set) => deleteRule(set, rule))}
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
