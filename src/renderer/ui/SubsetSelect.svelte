<script lang="ts">
  import { chooseSubset } from '../../core/edits/subsets';
  import { useEditor } from '../session/context';
  import Select from './Select.svelte';

  /** No subset has an empty id. */
  const ALL = '';

  const { label }: { label: string } = $props();
  const editor = useEditor();
  const map = $derived(editor.selection.map);
  const subsets = $derived(editor.tileset.subsets);
  const options = $derived([
    [ALL, 'All tiles'] as const,
    ...(subsets ?? []).map(({ id }) => [id, id] as const),
  ]);
</script>

<Select
  {label}
  value={map.subset ?? ALL}
  {options}
  onchange={(id) => editor.edit('Choose subset', (set) => chooseSubset(set, map, id || undefined))}
/>
