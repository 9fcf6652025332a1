<!-- The open document's pattern settings, and what comes of them. -->
<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import { changePatterns } from '../../../../core/edits/patterns';
  import type { Wrap } from '../../../../core/grid/grid';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';
  import { WRAP_NAMES } from '../../map/map-editor.svelte';
  import PatternCount from './PatternCount.svelte';
  import PatternFields from './PatternFields.svelte';

  const session = useSession();
  const { tileset } = $derived(session);
  const { patterns } = $derived(session.layerRules);
</script>

{#if patterns}
  <section aria-label="Pattern settings">
    <PatternFields
      settings={patterns.settings}
      source={isPicture(tileset) ? 'sample' : 'example'}
      canTurn={tileset.tileSize.width === tileset.tileSize.height}
      onchange={(changes) =>
        session.edit('Change patterns', (set) =>
          changePatterns(set, changes, session.selection.map),
        )}
    >
      <Select
        label="Map wrap"
        value={session.selection.map.wrap}
        options={Object.entries(WRAP_NAMES) as [Wrap, string][]}
        onchange={(wrap) => session.editMap('Change wrap', (map) => ({ ...map, wrap }))}
      />
    </PatternFields>
    <PatternCount {tileset} {patterns} isOneLine />
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: none;
    gap: 5px;
    padding: 8px 10px;
  }
</style>
