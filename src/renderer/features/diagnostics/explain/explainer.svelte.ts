import { createContext, untrack } from 'svelte';
import type { GapGuess } from '../../../../core/diagnostics/conflict/gap-guesses';
import type { Ranking } from '../../../../core/diagnostics/conflict/ranking';
import { cellOf } from '../../../../core/diagnostics/demands';
import type { Demand } from '../../../../core/diagnostics/demands';
import { applyFix, describeFix, removalOf } from '../../../../core/diagnostics/fixes';
import type { Fix, FixOf } from '../../../../core/diagnostics/fixes';
import { failureOfStack } from '../../../../core/diagnostics/map/failure';
import type { ConflictFix, Failure } from '../../../../core/diagnostics/map/failure';
import { findLayerIndex } from '../../../../core/document/maps/choose-map';
import { missingTileArt } from '../../../../core/edits/tiles/missing-tile';
import { gridOf } from '../../../../core/grid/grids';
import type { Raster } from '../../../../core/pixels/raster';
import type { JobInput } from '../../../../protocol/jobs';
import type { Painter } from '../../../canvas/painter';
import { JobClient } from '../../../host/job-client.svelte';
import type { PerDocument, Session } from '../../../session/session.svelte';
import type { MapEditor } from '../../map/map-editor.svelte';
import { onGridOf } from '../../map/painters/cells';
import { TilePreview } from '../../map/painters/tile-preview';
import type { Highlight } from '../../map/scene/highlights';
import { sameSetup } from '../../report/map-identity';
import type { Reports } from '../../report/reports.svelte';
import { explanationHighlights, explanationPainter } from './painter';

/** Why the map on screen failed, and which missing tiles would help most. */
export class Explainer {
  readonly job: JobClient<'explain'>;
  readonly ranker: JobClient<'missingTiles'>;
  private readonly preview = new TilePreview(1);

  /** Of the lowest layer that failed in the map on screen, which may lag behind the document. */
  readonly failure?: Failure = $derived.by(() => {
    const { stack } = this.session.preview;
    return stack && failureOfStack(this.session.rulesOf(stack), stack.map, stack);
  });

  /** What there is to explain of the document as it is now. */
  readonly input?: JobInput<'explain'> = $derived.by(() => {
    const { failure } = this;
    const { source, preview } = this.session;
    const { stack, isCurrent } = preview;
    if (!failure || !stack || !isCurrent) return undefined;
    const index = findLayerIndex(stack.map, failure.layerId);
    return { source, map: preview.layerAt(stack, index).map, failure };
  });

  /** Never that of an earlier document. */
  readonly explanation?: Failure = $derived.by(() => {
    const { latest } = this.job;
    return latest && latest.input === this.input ? latest.output : undefined;
  });

  readonly picture?: Raster = $derived.by(() => {
    const fix = this.fixOf('fill-gap');
    return fix && this.pictureOf(fix);
  });

  readonly painter?: Painter = $derived.by(() => {
    const { explanation, input, picture } = this;
    if (!explanation || !input) return undefined;
    const place = this.fixOf('fill-gap')?.at;
    const setting = untrack(() => this.session.tileset);
    const gap = place && {
      place,
      paint: this.preview.of(setting, gridOf(input.map), [{ ...place, art: picture }]),
    };
    const paint = explanationPainter(explanation.places, gap);
    return onGridOf(input.map, this.session.selection.map, paint);
  });

  /** The same in 3D. */
  readonly highlights: readonly Highlight[] = $derived.by(() => {
    const { explanation, input } = this;
    if (!explanation || !input) return [];
    return explanationHighlights(gridOf(input.map), explanation.places, this.fixOf('fill-gap')?.at);
  });

  /** It holds while the rules and the map's demands do, whatever the seed and the cells. */
  readonly ranking?: Ranking = $derived.by(() => {
    const { latest } = this.ranker;
    return latest && sameSetup(latest.input, this.reports.subject) ? latest.output : undefined;
  });

  constructor(
    readonly session: Session,
    private readonly mapEditor: MapEditor,
    private readonly reports: Reports,
  ) {
    this.job = new JobClient(session.host, 'explain');
    this.ranker = new JobClient(session.host, 'missingTiles');
  }

  fixOf<Kind extends ConflictFix['kind']>(kind: Kind): FixOf<Kind> | undefined {
    const fixes: readonly Fix[] = this.explanation?.fixes ?? [];
    return fixes.find((it): it is FixOf<Kind> => it.kind === kind);
  }

  /** It does not follow the art, or every move of the pencil would piece it together again. */
  pictureOf({ gap }: GapGuess): Raster {
    return untrack(() => missingTileArt(this.session.tileset, this.session.rules, gap));
  }

  /** A new tile is left selected, and ready to be drawn. */
  apply(fix: Fix): void {
    const { selection } = this.session;
    // Tiles that an edit adds join the current layer.
    if ('layer' in fix && fix.layer) selection.layers.select(fix.layer.layerId);
    const isDone = this.session.edit(describeFix(fix).undoLabel, (set) => applyFix(set, fix));
    if (!isDone || fix.kind !== 'fill-gap') return;
    selection.selectTile(this.session.tileset.tiles.at(-1)!.id);
    this.session.panes.showTile('draw');
  }

  show(demand: Demand): void {
    const { selection } = this.session;
    const cell = cellOf(demand);
    selection.layers.select(this.input!.map.layerId);
    if (!cell) return this.mapEditor.camera.fit();
    this.mapEditor.pointedCell = gridOf(selection.map).indexOf(cell);
    this.mapEditor.camera.reveal(cell);
  }

  remove(demand: Demand): void {
    this.apply(removalOf(demand, this.input!.map));
  }

  rank(): void {
    this.ranker.start(this.reports.subject);
  }
}

export const [useExplainer, provideExplainer] = createContext<PerDocument<Explainer>>();
