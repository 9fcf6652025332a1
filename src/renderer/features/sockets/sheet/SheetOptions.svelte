<script lang="ts">
  import { setSheetColumns } from '../../../../core/edits/tiles/tiles';
  import { LIMITS } from '../../../../core/limits';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import BrushSocket from '../BrushSocket.svelte';
  import { isEdgeTool, useMarking } from '../marking.svelte';

  const DIVISIONS = [
    [0, 'Sides as they are'] as const,
    ...[2, 3, 4, 5, 6, 7, 8].map(
      (count) => [count, `${counted(count, 'segment')} a side`] as const,
    ),
  ];

  const { columns, pointed }: { columns: number; pointed?: string } = $props();
  const session = useSession();
  const marking = useMarking();

  const advice = $derived.by(() => {
    const { sheetTool, copied } = marking;
    if (sheetTool === 'select') return 'Drag over tiles to select them. Ctrl or Shift adds.';
    if (sheetTool === 'join') return 'Drag a rectangle to join it. The right button splits.';
    if (sheetTool === 'switch')
      return `Drag over tiles to switch them on or off in “${session.selection.map.id}”.`;
    return copied
      ? `Stamping the markings of “${copied.from}”. Alt copies another’s.`
      : 'Click the tile whose markings you want to copy.';
  });

  function setColumns(count?: number): void {
    session.edit('Set columns', (set) => setSheetColumns(set, count));
  }
</script>

<div class="tool-options two-rows">
  <div class="row">
    {#if session.tileset.tiles.some(({ sheetCell }) => sheetCell)}
      <CommandButton id="sheet.pack" text="Close gaps" />
    {:else}
      <span class="muted">Columns</span>
      <NumberField
        label="Columns"
        value={columns}
        min={1}
        max={LIMITS.tiles}
        digits={3}
        oncommit={setColumns}
        onclear={setColumns}
      />
    {/if}
    <output class="grow clip hint" aria-label="Tile under the pointer">{pointed}</output>
    {#if marking.sheetTool === 'segment'}
      <Select
        label="Divide painted sides"
        value={marking.segments ?? 0}
        options={DIVISIONS}
        onchange={(count) => (marking.segments = count || undefined)}
      />
    {/if}
  </div>
  <div class="row">
    {#if !isEdgeTool(marking.sheetTool)}
      <span class="hint clip">{advice}</span>
    {:else}
      <BrushSocket />
    {/if}
  </div>
</div>
