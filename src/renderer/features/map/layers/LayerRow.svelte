<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import type { MapLayer } from '../../../../core/document/model';
  import { renameLayerIn } from '../../../../core/edits/layers/layers';
  import { hasFailed } from '../../../../core/layers/stacking';
  import { counted } from '../../../../core/words';
  import { countFaults, OUTCOME_NAMES } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import NameButton from '../../../ui/NameButton.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import TipButton from '../../../ui/TipButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { toggleKept, toggleLocked } from './commands';

  const { layer }: { layer: MapLayer } = $props();
  const session = useSession();
  const mapEditor = useMapEditor();
  const name = $derived(layer.layerId);
  const isSelected = $derived(session.selection.map === layer);
  const isVisible = $derived(mapEditor.layers.isVisible(layer));
  const made = $derived(session.preview.generationOf(layer));
  const trouble = $derived.by(() => {
    if (!made) return undefined;
    if (hasFailed(made)) return { kind: 'error', text: OUTCOME_NAMES[made.outcome] } as const;
    const faults = countFaults(made);
    return faults > 0
      ? ({ kind: 'warning', text: counted(faults, 'violation') } as const)
      : undefined;
  });

  function rename(id: string): void {
    const isDone = session.edit('Rename layer', (set) => renameLayerIn(set, layer, id));
    if (!isDone) return;
    const wasVisible = isVisible;
    session.selection.layers.select(id);
    mapEditor.layers.setVisible(session.selection.map, wasVisible);
  }
</script>

<div class={['row item', { chosen: isSelected }]}>
  <TipButton
    label="{isVisible ? 'Hide' : 'Show'} {name}"
    hint="Only in this window. Exports still have it."
    onclick={() => mapEditor.layers.setVisible(layer, !isVisible)}
  >
    {#if isVisible}<Eye size={15} />{:else}<EyeOff size={15} />{/if}
  </TipButton>
  <NameButton
    {name}
    kind="layer"
    label="Layer name"
    draggable="true"
    {isSelected}
    onrename={rename}
    onclick={() => session.selection.selectLayer(name)}
  />
  {#if layer.hidden}
    <span class="hint scale" title="A plan: it is drawn only while it is the current layer">
      plan ×{layer.scale ?? 1}
    </span>
  {/if}
  {#if trouble}
    <span class="row" role="img" aria-label="{name}: {trouble.text}" title={trouble.text}>
      <StatusIcon kind={trouble.kind} />
    </span>
  {/if}
  <TipButton
    class="switch"
    label="Keep {name}"
    hint="It stops regenerating, while the other layers go on."
    aria-pressed={!!layer.kept}
    onclick={() => session.notices.attempt(() => toggleKept(session, 'layer', [layer]), 'edit')}
  >
    <Snowflake size={14} />
  </TipButton>
  <TipButton
    class="switch"
    label="Lock {name}"
    hint="The brushes leave a locked layer alone."
    aria-pressed={!!layer.locked}
    onclick={() => toggleLocked(session, layer)}
  >
    {#if layer.locked}<Lock size={14} />{:else}<LockOpen size={14} />{/if}
  </TipButton>
</div>

<style>
  .scale {
    flex: none;
    margin-right: 2px;
  }

  .item :global(.switch[aria-pressed='false']) {
    color: var(--muted);
  }

  /* So that the layers which are kept or locked stand out. */
  .item:not(.chosen, :hover, :focus-within) :global(.switch[aria-pressed='false']) {
    width: 0;
    min-width: 0;
    opacity: 0;
  }
</style>
