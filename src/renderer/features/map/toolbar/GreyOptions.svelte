<script lang="ts">
  import { targetName } from '../../../../core/document/maps/fields';
  import { MID_GREY, WHITE } from '../../../../core/fields/picture';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import { useMapEditor } from '../map-editor.svelte';

  const mapEditor = useMapEditor();
  const { shaping } = $derived(mapEditor);
  const name = $derived(shaping.field ? targetName(shaping.field) : 'of it');
</script>

<Select
  label="Grey to paint"
  value={shaping.grey}
  options={[
    [WHITE, `White: only ${name}`],
    [MID_GREY + 2, `Light: more ${name}`],
    [MID_GREY, 'Grey: as the weights say'],
    [MID_GREY - 2, `Dark: less ${name}`],
    [0, `Black: no ${name}`],
  ]}
  onchange={(grey) => (shaping.grey = grey)}
/>
<span class="muted">Size</span>
<NumberField
  label="Size of the grey brush"
  value={shaping.diameter}
  min={1}
  max={256}
  digits={2}
  oncommit={(cells) => (shaping.diameter = cells)}
/>
