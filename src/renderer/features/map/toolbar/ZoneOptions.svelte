<!-- Which zone the brush paints. -->
<script lang="ts">
  import Weight from '@lucide/svelte/icons/weight';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Flyout from '../../../ui/Flyout.svelte';
  import Select from '../../../ui/Select.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { zoneColor } from '../painters/zones';
  import ZoneSettings from './ZoneSettings.svelte';

  const session = useSession();
  const mapEditor = useMapEditor();
  const { zones } = $derived(session.selection.map);
  const { zone } = $derived(mapEditor.brush);
  let isOpen: boolean = $state(false);
</script>

{#if zone}
  <span class="swatch" style:background={zoneColor(zones.indexOf(zone))}></span>
  <Select
    label="Zone to paint"
    value={zone.id}
    options={zones.map(({ id }) => [id, id])}
    onchange={(id) => mapEditor.brush.chooseZone(id)}
  />
  <Flyout
    label="Zone settings"
    class="text"
    side={session.panes.besideMap}
    align="end"
    bind:open={isOpen}
  >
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

  @container (width < 430px) {
    .words {
      display: none;
    }
  }
</style>
