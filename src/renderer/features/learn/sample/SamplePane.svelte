<script lang="ts">
  import { untrack } from 'svelte';
  import type { Example } from '../../../../core/document/model';
  import { tileOfColor } from '../../../../core/learn/picture-edits';
  import { sizeOf } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { useDrawing } from '../../draw/drawing.svelte';
  import DrawMode from '../../draw/DrawMode.svelte';
  import { placesPainter } from '../patterns/painter';
  import { usePatternSelection } from '../patterns/pattern-selection.svelte';
  import PatternSettings from '../patterns/PatternSettings.svelte';

  const { sample }: { sample: Example } = $props();
  const session = useSession();
  const drawing = useDrawing();
  const patternSelection = $derived.by(usePatternSelection());
  const overlay = $derived(placesPainter(patternSelection, sample));

  // Drawing is a sample's only mode, and finding patterns is no tool for a tile.
  $effect(() => {
    if (session.panes.tileMode !== 'draw') session.panes.tileMode = 'draw';
  });
  $effect(() => () => {
    if (drawing.tool === 'pattern') drawing.tool = 'pencil';
  });

  const selection = $derived(session.selection);
  const art = $derived(drawing.target?.art);

  // A colour that was taken from the sample goes when that loses it, as by undo or a reload. One that
  // the user brought in stays, and so does one whose last pixel is being erased.
  const hasColor = $derived(art?.pixels.includes(drawing.color));
  let wasTaken: boolean | undefined;
  $effect(() => {
    void [selection, drawing.color];
    wasTaken = untrack(() => hasColor);
  });
  $effect(() => {
    if (hasColor || !wasTaken) return;
    if (session.document.isBusy) wasTaken = false;
    else untrack(() => art && drawing.takeColorFrom(art));
  });

  // The preset brush follows the pencil.
  const pencilId = $derived(tileOfColor(session.tileset, drawing.color)?.id);
  $effect(() => {
    if (pencilId !== undefined) untrack(() => selection.selectTile(pencilId));
  });
</script>

<section class="pane" aria-label="Sample">
  <div class="bar">
    <h2 class="grow">Sample</h2>
    <CommandButton id="sample.resize" text={sizeOf(sample)} />
    <CommandButton id="sample.reduce" />
    <CommandButton id="sample.replace" />
  </div>
  <DrawMode {overlay} findPattern={(pixel) => patternSelection.chooseRound(sample, pixel)} />
  <PatternSettings />
</section>
