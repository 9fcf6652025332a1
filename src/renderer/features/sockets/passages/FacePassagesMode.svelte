<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import { openingsOf } from '../../../../core/document/tiles/openings';
  import type { Opening } from '../../../../core/document/tiles/openings';
  import { groupPassages } from '../../../../core/document/tiles/passages';
  import { samePlace } from '../../../../core/document/tiles/segments';
  import type { SegmentPlace } from '../../../../core/document/tiles/segments';
  import type { Point } from '../../../../core/points';
  import { useSession } from '../../../session/session.svelte';
  import type { FaceLayout, FaceTool } from '../faces/face-layout';
  import FaceStage from '../faces/FaceStage.svelte';
  import { drawFaces, drawHighlight } from '../faces/painters';
  import { drawAim, drawPassages } from './painter';
  import { PassageTool } from './passage-tool.svelte';
  import PassageSummary from './PassageSummary.svelte';

  /** In CSS pixels. An opening's dot can be pressed even on a far face. */
  const DOT_REACH = 11;
  const SAMPLE_STEP = 4;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const joiner = new PassageTool(session);

  const openings = $derived(openingsOf(tile, session.tileset.sockets));
  /** Each opening goes by its first patch. */
  const passages = $derived.by(() => {
    const { groups, closed } = groupPassages(session.cellType, tile, session.tileset.sockets);
    const isFirst = (place: SegmentPlace): boolean =>
      openings.some(({ places }) => samePlace(places[0], place));
    return { groups: groups.map((group) => group.filter(isFirst)), closed: closed.filter(isFirst) };
  });

  function openingWith(among: readonly Opening[], place: SegmentPlace): Opening | undefined {
    return among.find(({ places }) => places.some((it) => samePlace(it, place)));
  }

  function dotOf(layout: FaceLayout, { places, middle }: Opening, depth: number = 0): Point {
    return layout.toScreen(places[0].side, middle, depth);
  }

  /** The keyboard's cursor means the patch that it is on, whatever lies behind that. */
  function openingAt(
    among: readonly Opening[],
    layout: FaceLayout,
    point: Point,
    isKeyed: boolean = false,
  ): Opening | undefined {
    const distance = (opening: Opening): number => {
      const { x, y } = dotOf(layout, opening);
      return Math.hypot(x - point.x, y - point.y);
    };
    const dots = isKeyed ? [] : among.filter((it) => distance(it) <= DOT_REACH);
    const place = layout.placeAt(point);
    return (
      dots.sort((a, b) => distance(a) - distance(b)).at(0) ?? (place && openingWith(among, place))
    );
  }

  const tool: FaceTool = {
    reaches: (layout, point) => openingAt(openings, layout, point) !== undefined,
    begin(layout, press) {
      // Joining can merge openings, which must not change under the drag.
      const among = openings;
      return joiner.begin(press, {
        step: SAMPLE_STEP,
        endAt: (point) => openingAt(among, layout, point, press.isKeyed)?.places,
        isSwept: () => false,
      });
    },
    overlay(layout, aim) {
      const [shown, looks, among, groups] = [tile, session.socketLooks, openings, passages];
      const pending = joiner.pending && openingWith(among, joiner.pending[0]);
      const pointed = aim && openingAt(among, layout, aim);
      return (pen) => {
        drawFaces(pen, layout, shown, looks, false);
        drawHighlight(
          pen,
          layout,
          shown,
          [pending, pointed].flatMap((it) => it?.places ?? []),
        );
        drawPassages(pen, groups, (it, depth) => dotOf(layout, openingWith(among, it)!, depth));
        if (aim) drawAim(pen, pending && dotOf(layout, pending), aim);
      };
    },
  };
</script>

<FaceStage {tile} {tool} buttons={['mode.passages', 'passages.reset']} />
<div class="tool-options"><PassageSummary {tile} {passages} /></div>
