<!-- Which zone the brush paints. -->
<script lang="ts">
  import Weight from '@lucide/svelte/icons/weight';
  import { useEditor } from '../../../session/context';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Flyout from '../../../ui/Flyout.svelte';
  import Select from '../../../ui/Select.svelte';
  import { zoneColor } from '../painters/zone-looks';
  import ZoneSettings from './ZoneSettings.svelte';

  const editor = useEditor();
  const { zones } = $derived(editor.selection.map);
  const { zone } = $derived(editor.steering);
  let isOpen: boolean = $state(false);
</script>

{#if zone}
  <span class="swatch" style:background={zoneColor(zones.indexOf(zone))}></span>
  <Select
    label="Zone to paint"
    value={zone.id}
    options={zones.map(({ id }) => [id, id])}
    onchange={(id) => editor.steering.chooseZone(id)}
  />
  <Flyout label="Zone settings" class="text" side="left" bind:open={isOpen}>
    {#snippet button()}<Weight size={16} /><span class="words">Settings</span>{/snippet}
    {#if zone}<ZoneSettings {zone} ondelete={() => (isOpen = false)} />{/if}
  </Flyout>
{/if}
<CommandButton id="zone.add" text={zone ? undefined : 'New zone'} />

<style>
  .swatch {
    flex: none;
    width: 14px;
    height: 14px;
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px #80889855;
  }

  @container (width < 385px) {
    .words {
      display: none;
    }
  }
</style>
