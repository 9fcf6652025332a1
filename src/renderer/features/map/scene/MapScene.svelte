<!-- A map of cubes in 3D. Its tool is given points of the levels' sheet, as on the flat view. -->
<script lang="ts" module>
  /** What a map shows in 3D. */
  export interface SceneContent {
    modules: readonly PlacedModules[];
    /** They cannot be pointed at. */
    preview?: readonly SceneModules[];
    /** Lies on the modules of every level. */
    decal?: Painter;
    highlights: readonly (Highlight | undefined)[];
    borders?: readonly BorderLine[];
    /** Each goes from cell to cell. */
    routes?: readonly (readonly Point[])[];
    /** Lies flat where the tool is aimed, and shows through the modules. */
    planCursor?: Painter;
    /** Whether the camera fits all levels, and not only those that show something now. */
    fillsBounds?: boolean;
    /** What was made of the cells, which says where one can stand and what lies inside blocks. */
    made?: PreviewResult;
    /** Erasing and picking go by the module that is hit all the same. */
    attaches?: AttachTest;
  }
</script>

<script lang="ts">
  import type { Vector } from '../../../../core/models/model';
  import { along, boxOfSurfaces } from '../../../../core/models/space';
  import type { Box3 } from '../../../../core/models/space';
  import type { Point } from '../../../../core/points';
  import type { Gesture, Press } from '../../../canvas/gesture';
  import { CELL_STOPS } from '../../../canvas/key-stops';
  import type { KeyStops } from '../../../canvas/key-stops';
  import { inPlanOf } from '../../../canvas/level-points';
  import { INK } from '../../../canvas/painter';
  import type { Painter, Pen } from '../../../canvas/painter';
  import type { SceneMark, SceneModules } from '../../../scene/items';
  import type { PlacedModules } from '../../../scene/modules';
  import OrbitView from '../../../scene/OrbitView.svelte';
  import { prismEdges, prismFaces } from '../../../scene/space';
  import type { CommandId } from '../../../session/commands';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { aimFromAbove, aimOf, footingIn } from './aim';
  import type { AimSetting, AttachTest, SceneAim, WorkPlane } from './aim';
  import { borderMarks, floorMarks, sectionMark } from './floor';
  import type { BorderLine } from './floor';
  import { marksOf, middleOfSpot, outlinedLines, spotsInSight } from './highlights';
  import type { Highlight } from './highlights';
  import type { LevelView } from './level-view.svelte';
  import { cutAbove, PLINTH, plinthOf, silhouetteOf } from './map-modules';
  import { PlanCursor } from './plan-cursor.svelte';
  import { SheetPictures } from './sheet-pictures';

  /** In cells: how far above the ground a route runs. */
  const ROUTE_LIFT = 0.12;
  const OFF_THE_MAP: Point = { x: -0.5, y: -0.5 };
  const ABOVE_CUT_OPACITY = 0.5;

  interface Props extends SceneContent {
    label: string;
    levels: LevelView;
    /** Of what is shown. Another is fitted anew. */
    name: string;
    tool: (press: Press) => Gesture | undefined;
    onhover: (point: Point | undefined, isKeyed: boolean) => void;
    stops?: KeyStops;
    onescape?: () => void;
    shortcuts?: Partial<Record<string, CommandId>>;
  }

  const {
    label,
    levels,
    name,
    made,
    modules,
    preview = [],
    decal,
    highlights,
    borders = [],
    routes,
    planCursor,
    fillsBounds,
    attaches,
    tool,
    onhover,
    stops = CELL_STOPS,
    onescape,
    shortcuts,
  }: Props = $props();
  const session = useSession();
  const [decals, floors, cursors] = [0, 1, 2].map(() => new SheetPictures());
  const { orbit, space, cut, ghost } = $derived(levels);
  const { grid, levelHeight } = $derived(space);
  let hover: { point: Point; isKeyed: boolean } | undefined = $state.raw();
  let held: WorkPlane | undefined = $state.raw();

  const shown = $derived(modules.map((item) => cutAbove(item, cut)));
  const setting: AimSetting = $derived({
    ...space,
    modules: shown,
    cut,
    target: levels.aimsAt,
    isWalkable,
    attaches,
  });
  const aim = $derived(hover && aimAt(hover.point, hover.isKeyed, held));
  const cursor = $derived(
    new PlanCursor({
      levels,
      stops: () => stops,
      pointUnder(pixel) {
        const { point, level } = aimAt(pixel, false);
        return point && grid.geometry.cellAt(point) && inPlanOf(grid, point, level);
      },
      heightAt: (point) => aimAt(point, true).height,
    }),
  );

  const top = $derived.by(() => {
    let [level, height] = [0, 0];
    for (const { placements, surfaces, tile } of modules) {
      if (surfaces.length === 0) continue;
      const last = placements.reduce((most, it) => Math.max(most, it.level), 0);
      level = Math.max(level, last + (tile.size?.levels ?? 1) - 1);
      height = Math.max(height, last * levelHeight + boxOfSurfaces(surfaces).max[1]);
    }
    return { level: Math.min(level, grid.levels - 1), height };
  });
  const bounds: Box3 = $derived.by(() => {
    const { width, height } = grid.plan.geometry.extent;
    return {
      min: PLINTH.min,
      max: [width, Math.max(grid.levels * levelHeight, top.height), height],
    };
  });
  const silhouette = $derived(
    silhouetteOf(space, modules, fillsBounds ? grid.levels * levelHeight : 0),
  );

  /** As text, so that the camera stays the same object while the pointer changes other highlights. */
  const fittedKey = $derived(
    JSON.stringify(highlights.flatMap((it) => (it?.isFitted ? spotsInSight(grid, it) : []))),
  );
  const fittedSpots = $derived(
    (JSON.parse(fittedKey) as Point[]).map((spot) => middleOfSpot(space, spot)),
  );

  const plinth = $derived(plinthOf(space));
  const worn = $derived(decal && decals.decal(grid, decal, cut));
  const floor = $derived(cut === undefined ? [] : floorMarks(space, cut));
  const rim = $derived(borderMarks(space, borders, cut ?? 0));
  const section = $derived(
    cut === undefined || !made ? undefined : sectionMark(space, cut, session.tileset, made),
  );
  const floorPicture = $derived(
    decal && cut ? floors.plane(grid, decal, cut, cut * levelHeight) : undefined,
  );
  const route = $derived.by(() => {
    const stop = (place: Point): Vector =>
      along(footingIn(space, modules, place), [0, ROUTE_LIFT, 0]);
    const paths = routes?.map((leg) => leg.filter((it) => grid.contains(it)).map(stop)) ?? [];
    return paths.some((path) => path.length > 1) ? outlinedLines(paths, INK.light, 3, 0.55) : [];
  });
  const aimedLevel = $derived(aim?.level ?? 0);
  const aimedHeight = $derived(aim?.height ?? 0);
  const cursorPicture = $derived(
    planCursor && { ...cursors.plane(grid, planCursor, aimedLevel, aimedHeight), hidden: 0.8 },
  );
  const ghostMarks = $derived.by((): SceneMark[] => {
    if (!ghost) return [];
    const prism = [ghost.polygon, ghost.bottom * levelHeight, ghost.top * levelHeight] as const;
    const color = ghost.erases ? INK.danger : INK.light;
    return [
      { kind: 'polygons', polygons: prismFaces(...prism), color: `${color}30` },
      ...outlinedLines(prismEdges(...prism), color, 1.5, 0.2),
    ];
  });
  const items = $derived([
    plinth,
    ...shown,
    ...preview.map((item) => cutAbove(item, cut)),
    worn,
    floorPicture,
    ...floor,
    ...rim,
    section,
    ...highlights.flatMap((it) => (it ? marksOf(space, it, cut) : [])),
    ...route,
    cursorPicture,
    ...ghostMarks,
  ]);
  const badges = $derived(
    highlights.flatMap((highlight) => {
      if (!highlight?.badge) return [];
      const { badge, badgesEach, stands } = highlight;
      const spots = spotsInSight(grid, highlight, cut);
      const middle = spots.length >> 1;
      return (badgesEach ? spots : spots.slice(middle, middle + 1)).map((spot) => ({
        badge,
        point: stands ? footingIn(space, modules, spot) : middleOfSpot(space, spot),
        isAboveCut: grid.levelOf(spot) > (cut ?? Infinity),
      }));
    }),
  );

  function isWalkable(place: Point): boolean {
    const firstNode = made?.reachability.firstNode ?? [];
    return firstNode[grid.indexOf(place)] < firstNode[grid.indexOf(place) + 1];
  }

  /** The point is of the frame, or from the keyboard of the plan. */
  function aimAt(point: Point, isKeyed?: boolean, plane?: WorkPlane, how = setting): SceneAim {
    return isKeyed
      ? aimFromAbove(how, point, plane, levels.blockLevel)
      : aimOf(how, orbit.rayThrough(point), plane);
  }

  function begin(press: Press): Gesture | undefined {
    const aimPress = (point: Point, plane?: WorkPlane): SceneAim =>
      aimAt(point, press.isKeyed, plane, {
        ...setting,
        attaches: press.erases || press.picks ? undefined : attaches,
      });
    const start = aimPress(press.point);
    // Build goes by the ray, even where that meets nothing.
    const point = start.point ?? (levels.aimsAt === 'blocks' ? OFF_THE_MAP : undefined);
    if (!point) return undefined;
    // Or the camera would follow what the tool adds, and take the map from under the pointer.
    orbit.hold();
    const gesture = tool({ ...press, point, sight: start.sight });
    if (!gesture) return undefined;
    // A gesture that only looks may wander from level to level.
    held = session.document.isBusy ? start : undefined;
    const end = (how: 'finish' | 'cancel') => (): void => {
      held = undefined;
      gesture[how]();
    };
    let hasLeft = false;
    return {
      spans: gesture.spans,
      nudge: gesture.nudge?.bind(gesture),
      move(to, constrains) {
        const [free, { point, sight }] = [undefined, held].map((it) => aimPress(to, it));
        // On a wall the plane leads into the next cell, though the pointer has hardly moved.
        hasLeft ||= !isSameCell(free.point, start.point);
        levels.sight = sight;
        const at = hasLeft ? point : free.point;
        if (at) gesture.move(at, constrains);
      },
      finish: end('finish'),
      cancel: end('cancel'),
    };
  }

  function isSameCell(...points: (Point | undefined)[]): boolean {
    const [a, b] = points.map((it) => it && grid.indexOf(grid.geometry.nearestCell(it)));
    return a === b;
  }

  function drawBadges(pen: Pen): void {
    for (const { badge, point, isAboveCut } of badges) {
      const at = orbit.project(point);
      pen.save();
      pen.globalAlpha = isAboveCut ? ABOVE_CUT_OPACITY : 1;
      if (at) badge(pen, at);
      pen.restore();
    }
  }

  $effect.pre(() => levels.show(name));
  $effect.pre(() => {
    orbit.silhouette = () => [...silhouette, ...fittedSpots];
    return () => (orbit.silhouette = undefined);
  });
  $effect(() => {
    levels.highest = top.level;
  });
  $effect(() => {
    const view = levels;
    [view.sight, view.pointer] = [aim?.sight, hover?.isKeyed ? undefined : hover?.point];
    onhover(aim?.point, !!hover?.isKeyed);
    return () => (view.sight = view.pointer = undefined);
  });
</script>

<OrbitView
  {label}
  {orbit}
  {bounds}
  {items}
  {cursor}
  {onescape}
  {shortcuts}
  tool={begin}
  overlay={drawBadges}
  onhover={(point, isKeyed) => (hover = point && { point, isKeyed })}
/>
