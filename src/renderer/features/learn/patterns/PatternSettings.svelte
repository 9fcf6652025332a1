<!-- The open document's pattern settings, and what comes of them. -->
<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import { changePatterns } from '../../../../core/edits/patterns';
  import type { Wrap } from '../../../../core/grid/grid';
  import { useEditor } from '../../../session/context';
  import Select from '../../../ui/Select.svelte';
  import { WRAP_NAMES } from '../../map/view/wrap-names';
  import PatternCount from './PatternCount.svelte';
  import PatternFields from './PatternFields.svelte';

  const editor = useEditor();
  const { tileset } = $derived(editor);
  const { patterns } = $derived(editor.rules);
</script>

{#if patterns}
  <section aria-label="Pattern settings">
    <PatternFields
      settings={patterns.settings}
      source={isPicture(tileset) ? 'sample' : 'example'}
      canTurn={tileset.tileSize.width === tileset.tileSize.height}
      onchange={(changes) => editor.edit('Change patterns', (set) => changePatterns(set, changes))}
    >
      <Select
        label="Map wrap"
        value={editor.selection.map.wrap}
        options={Object.entries(WRAP_NAMES) as [Wrap, string][]}
        onchange={(wrap) => editor.editMap('Change wrap', (map) => ({ ...map, wrap }))}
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
