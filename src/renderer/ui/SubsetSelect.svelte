<script lang="ts">
  import { chooseSubset } from '../../core/edits/subsets';
  import Select from './Select.svelte';
  import { useSession } from '../session/session.svelte';

  /** No subset has an empty id. */
  const ALL = '';

  const { label }: { label: string } = $props();
  const session = useSession();
  const map = $derived(session.selection.map);
  const subsets = $derived(session.tileset.subsets);
  const options = $derived([
    [ALL, 'All tiles'] as const,
    ...(subsets ?? []).map(({ id }) => [id, id] as const),
  ]);
</script>

<Select
  {label}
  value={map.subset ?? ALL}
  {options}
  onchange={(id) => session.edit('Choose subset', (set) => chooseSubset(set, map, id || undefined))}
/>
