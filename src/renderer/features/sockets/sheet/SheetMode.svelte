<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tile } from '../../../../core/document/model';
  import { switchesWithZones } from '../../../../core/document/tiles/tile-filters';
  import type { Point } from '../../../../core/points';
  import { CellBitmap } from '../../../canvas/cell-bitmap';
  import Stage from '../../../canvas/Stage.svelte';
  import Surface from '../../../canvas/Surface.svelte';
  import { useCommands } from '../../../session/commands';
  import { keysOf } from '../../../session/keyboard';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { GROUP_KEYS, useMarking } from '../marking.svelte';
  import { BandPictures } from './bands';
  import { SheetLayout } from './layout';
  import { bandsPainter, brushPainter, sheetArtPainter, statesPainter } from './painters';
  import SheetOptions from './SheetOptions.svelte';
  import { beginSheetGesture, partsUnderBrush } from './tools';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const marking = useMarking();
  const commands = useCommands();
  const bitmap = new CellBitmap();
  const pictures = new BandPictures();
  let hover: Point | undefined = $state.raw();
  let adds = false;

  const sheet = $derived(new SheetLayout(session.tileset));
  const spot = $derived(hover && sheet.spotAt(hover));
  const art = $derived(sheetArtPainter(bitmap, sheet));
  const bands = $derived(bandsPainter(pictures, sheet, session.socketLooks));
  const states = $derived.by(() => {
    const { chosenIds, map } = session.selection;
    return statesPainter(sheet, new Set(chosenIds), switchesWithZones(session.tileset, map));
  });
  const brush = $derived.by(() => {
    if (!spot || session.document.isBusy) return undefined;
    return brushPainter(
      sheet,
      spot.index,
      partsUnderBrush(marking, spot),
      session.selection.socket?.color,
    );
  });

  // A tile that is selected in the list comes into sight.
  const index = $derived(sheet.tiles.indexOf(tile));
  let revealed = untrack(() => index);
  $effect(() => {
    if (index === revealed) return;
    revealed = index;
    if (!hover) marking.sheetView.reveal(sheet.middleOf(index));
  });

  function noteModifiers({ ctrlKey, metaKey, shiftKey }: PointerEvent | KeyboardEvent): void {
    adds = ctrlKey || metaKey || shiftKey;
  }

  function onkeydown(event: KeyboardEvent): void {
    const id = GROUP_KEYS[keysOf(event)];
    if (!id) return;
    event.preventDefault();
    commands.run(id);
  }
</script>

<Stage label="Sheet tools">
  {#snippet tools()}
    <CommandButton id="sheet.segment" />
    <CommandButton id="sheet.side" />
    <CommandButton id="sheet.corner" />
    <CommandButton id="sheet.tile" />
    <hr />
    <CommandButton id="sheet.select" />
    <CommandButton id="sheet.stamp" />
    <CommandButton id="sheet.switch" />
    <CommandButton id="sheet.join" />
    <hr />
    <CommandButton id="sheet.fit" />
  {/snippet}
  <div
    role="presentation"
    onpointerdowncapture={noteModifiers}
    onkeydowncapture={noteModifiers}
    {onkeydown}
  >
    <Surface
      label="Sheet canvas"
      viewport={marking.sheetView}
      content={sheet.content}
      painters={[art, bands, states, brush]}
      tool={(press) => beginSheetGesture(marking, press, adds)}
      onhover={(point) => (hover = point)}
    />
  </div>
</Stage>
<SheetOptions columns={sheet.grid.lattice.width} pointed={spot?.tile.id} />
