/* eslint-disable svelte/prefer-svelte-reactivity -- The set here is replaced, never changed. */
import { createContext, untrack } from 'svelte';
import type { Demand } from '../../../../core/diagnostics/demands';
import type { Diagnostic } from '../../../../core/diagnostics/diagnostic';
import { maskOf } from '../../../../core/document/areas';
import { isPicture } from '../../../../core/document/images';
import { withoutStoredCells } from '../../../../core/document/maps/choose-map';
import type { MapLayer } from '../../../../core/document/model';
import { isLeading, variantName } from '../../../../core/document/tiles/variants';
import type { Variant } from '../../../../core/document/tiles/variants';
import type { Orientation } from '../../../../core/grid/cell-type';
import { gridOf } from '../../../../core/grid/grids';
import { samePoint } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import type { JobInput } from '../../../../protocol/jobs';
import { samplingGesture } from '../../../canvas/gesture';
import type { Gesture, Press } from '../../../canvas/gesture';
import { frameCell, INK, lineOnScreen, strokeOutlined, traceBar } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { JobClient } from '../../../host/job-client.svelte';
import type { PerDocument, Session } from '../../../session/session.svelte';
import type { MapEditor } from '../../map/map-editor.svelte';
import type { Highlight, MapSpot } from '../../map/scene/highlights';
import { explanationHighlights, explanationPainter } from '../explain/painter';

/** In cells: how near to a seam a click is about the seam and not the cell. */
const SEAM_REACH = 0.2;
const SEAM_WIDTH = 8;

/** The inspected cell or seam, and the variants that cannot go in the cell under the pointer. */
export class Inspector {
  private chosen?: { readonly spot: MapSpot; readonly mapId: string } = $state.raw();
  private hovered?: Point = $state.raw();
  private readonly unplaceable: JobClient<'unplaceable'>;
  private readonly obstaclesJob: JobClient<'obstacles'>;
  private asked?: JobInput<'unplaceable'>;

  readonly spot?: MapSpot = $derived.by(() => {
    const { chosen } = this;
    const { selection } = this.session;
    const isOnScreen =
      chosen?.mapId === selection.map.id && gridOf(selection.map).contains(chosen.spot);
    return isOnScreen && this.mapEditor.tool === 'inspect' ? chosen.spot : undefined;
  });

  private readonly aim?: Point = $derived.by(() => {
    const aim = this.hovered ?? (this.spot?.side ? undefined : this.spot);
    return aim && gridOf(this.session.selection.map).contains(aim) ? aim : undefined;
  });

  private readonly map: MapLayer = $derived.by(() =>
    withoutStoredCells(this.session.preview.subject.map),
  );

  private readonly isAnswerOfLayer: boolean = $derived.by(() => {
    const asked = this.unplaceable.latest?.input;
    const { id, layerId } = this.map;
    return (
      asked?.source === this.session.source && asked.map.id === id && asked.map.layerId === layerId
    );
  });

  /** The last answer stands while the pointer moves or paints, or the list would flicker at every cell. */
  private readonly ruledOut?: ReadonlySet<number> = $derived.by(() => {
    const { latest } = this.unplaceable;
    return latest && this.isAnswerOfLayer ? new Set(latest.output) : undefined;
  });

  private readonly isAiming: boolean = $derived(this.aim !== undefined);

  private readonly selected?: Variant = $derived.by(() => {
    const { tile, orientation } = this.session.selection;
    return tile && this.session.rules.variants.find(tile.id, orientation);
  });

  /** Unlike `rulesOut`, it never goes by the answer for another cell, or from before an edit. */
  readonly isRuledOutAtSpot: boolean = $derived.by(() => {
    const { spot, selected, ruledOut } = this;
    const asked = this.unplaceable.latest?.input;
    const place = asked?.map === this.map ? asked.place : undefined;
    return Boolean(
      spot && place && selected && samePoint(place, spot) && ruledOut?.has(selected.index),
    );
  });

  /** Only once the selected variant is proved not to go in the cell of the card. */
  private readonly obstaclesInput?: JobInput<'obstacles'> = $derived.by(() => {
    const { spot, map, selected } = this;
    if (!spot || spot.side || !selected || maskOf(map)?.[gridOf(map).indexOf(spot)])
      return undefined;
    const place = { x: spot.x, y: spot.y };
    return this.isRuledOutAtSpot
      ? { source: this.session.preview.subject.source, map, place, variant: selected.name }
      : undefined;
  });

  /** What keeps the selected variant out of the cell of the card. */
  readonly obstacles?: Diagnostic<'unplaceable', Demand> = $derived.by(() => {
    const { latest } = this.obstaclesJob;
    return latest && latest.input === this.obstaclesInput ? latest.output : undefined;
  });

  readonly painter?: Painter = $derived(
    this.spot && spotPainter(this.spot, this.obstacles?.places),
  );

  /** The same in 3D. */
  readonly highlights: readonly Highlight[] = $derived.by(() => {
    const { spot, obstacles } = this;
    if (!spot) return [];
    const inTheWay = explanationHighlights(this.session.grid, obstacles?.places ?? []);
    return [...inTheWay, { spots: [spot], color: INK.light, isUrgent: true }];
  });

  constructor(
    readonly session: Session,
    private readonly mapEditor: MapEditor,
  ) {
    this.unplaceable = new JobClient(session.host, 'unplaceable');
    this.obstaclesJob = new JobClient(session.host, 'obstacles');
  }

  begin({ point, erases, isKeyed }: Press): Gesture {
    const { grid } = this.session;
    const { geometry } = grid;
    // A pixel is too small for its seams to be aimed at. The card has them.
    const reach = isPicture(this.session.source) ? 0 : SEAM_REACH;
    return samplingGesture(point, (at) => {
      const near = geometry.nearestSide(at);
      const seen = isKeyed ? geometry.cellAt(at) : this.mapEditor.cellSeenAt(at);
      // Tall art hides the seams behind it, but not its own.
      const isHidden = seen && !grid.sidesAt(near).some((side) => samePoint(side, seen));
      const spot = !isHidden && geometry.distanceTo(near, at) < reach ? near : seen;
      this.inspect(erases ? undefined : spot);
    });
  }

  inspect(spot?: MapSpot): void {
    this.chosen = spot && { spot, mapId: this.session.selection.map.id };
  }

  hover(cell?: Point): void {
    const hovered = untrack(() => this.hovered);
    if (!(cell && hovered && samePoint(cell, hovered))) this.hovered = cell;
  }

  /** Without an orientation: whether it is so for all of the tile's. */
  rulesOut(tileId: string, orientation?: Orientation): boolean {
    const { ruledOut } = this;
    if (!this.isAiming || !ruledOut?.size) return false;
    const variants = this.session.rules.variants.named(variantName(tileId, orientation));
    return variants.filter(isLeading).every(({ index }) => ruledOut.has(index));
  }

  /** Run this as an effect. It waits for each answer, so that a sweep of the pointer costs little. */
  updateRuledOut(): void {
    const { aim, map, asked, unplaceable } = this;
    const { source } = this.session.preview.subject;
    if (!aim || unplaceable.isWorking) return;
    if (asked?.source === source && asked.map === map && samePoint(asked.place, aim)) return;
    const input = (this.asked = { source, map, place: { x: aim.x, y: aim.y } });
    untrack(() => unplaceable.start(input));
  }

  /** Run this as an effect. */
  updateObstacles(): void {
    const { obstaclesInput, obstaclesJob } = this;
    untrack(() => (obstaclesInput ? obstaclesJob.start(obstaclesInput) : obstaclesJob.cancel()));
  }
}

export const [useInspector, provideInspector] = createContext<PerDocument<Inspector>>();

/** A frame round the cell or the seam that is being inspected, and marks on what is in the way. */
function spotPainter(spot: MapSpot, obstacles: readonly Demand[] = []): Painter {
  const markObstacles = explanationPainter(obstacles);
  return (pen, view) => {
    markObstacles(pen, view);
    if (!spot.side) return frameCell(pen, view, spot, INK.light, 2);
    const line = view.grid.geometry.sideLine({ ...spot, side: spot.side });
    traceBar(pen, lineOnScreen(view, line), SEAM_WIDTH - 2, 1);
    strokeOutlined(pen, INK.light, 2);
  };
}
