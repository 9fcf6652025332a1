<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import { groupPassages, walkableSegments } from '../../../../core/document/tiles/passages';
  import { samePlace } from '../../../../core/document/tiles/segments';
  import type { Point } from '../../../../core/points';
  import { toScreen } from '../../../canvas/painter';
  import type { Painter } from '../../../canvas/painter';
  import { SocketRing } from '../../../canvas/socket-ring';
  import { useSession } from '../../../session/session.svelte';
  import { useMarking } from '../marking.svelte';
  import RingStage from '../RingStage.svelte';
  import { drawAim, drawPassages } from './painter';
  import { PassageTool } from './passage-tool.svelte';
  import type { EndLayout } from './passage-tool.svelte';
  import PassageSummary from './PassageSummary.svelte';

  /** The middle of the tile belongs to no segment, so that a drag can cross it. */
  const DEPTH = 0.3;
  /** In CSS pixels. */
  const SAMPLE_STEP = 4;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const marking = useMarking();
  const tool = new PassageTool(session);
  let hover: Point | undefined = $state.raw();

  const passages = $derived(groupPassages(session.cellType, tile, session.tileset.sockets));
  const ring = $derived(new SocketRing(session.tileset, tile));
  const lines: Painter = $derived.by(() => {
    const [shown, groups] = [ring, passages];
    return (pen, view) => drawPassages(pen, groups, (it, depth) => shown.portOf(view, it, depth));
  });
  const ends: EndLayout = $derived.by(() => {
    const [shown, { view }] = [ring, marking.tileView];
    const walkable = walkableSegments(session.cellType, tile, session.tileset.sockets);
    return {
      step: SAMPLE_STEP / view.cell.width,
      endAt(point) {
        const place = shown.segmentAt(marking.tileView.view, point);
        if (!place || shown.depthOf(place.side, point) > DEPTH) return undefined;
        return walkable.some((other) => samePlace(other, place)) ? [place] : undefined;
      },
      isSwept: (point) => !shown.encloses(point),
    };
  });
  const cursor: Painter = $derived.by(() => {
    const [shown, aim, { pending }] = [ring, hover, tool];
    const places = [pending, aim && ends.endAt(aim)].flatMap((end) => end ?? []);
    return (pen, view) => {
      shown.highlight(places)(pen, view);
      if (aim) drawAim(pen, pending && shown.portOf(view, pending[0]), toScreen(view, aim));
    };
  });
</script>

<RingStage
  {tile}
  {ring}
  overlays={[lines, cursor]}
  tool={(press) => tool.begin(press, ends)}
  onhover={(point) => (hover = point)}
  buttons={['mode.passages', 'passages.reset']}
/>
<div class="tool-options"><PassageSummary {tile} {passages} /></div>
