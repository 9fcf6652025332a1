import type { GapGuess } from '../../../../core/diagnostics/conflict/gap-guesses';
import type { Ranking } from '../../../../core/diagnostics/conflict/ranking';
import { cellOf } from '../../../../core/diagnostics/demands';
import type { Demand } from '../../../../core/diagnostics/demands';
import { applyFix, describeFix, removalOf } from '../../../../core/diagnostics/fixes';
import type { Fix, FixOf } from '../../../../core/diagnostics/fixes';
import { failureOf } from '../../../../core/diagnostics/map/failure';
import type { ConflictFix, Failure } from '../../../../core/diagnostics/map/failure';
import { missingTileArt } from '../../../../core/edits/missing-tile';
import type { Raster } from '../../../../core/pixels/raster';
import type { JobInput } from '../../../../protocol/jobs';
import type { Painter } from '../../../canvas/painter';
import { JobClient } from '../../../host/job-client.svelte';
import { sameSetup } from '../../report/map-identity';
import { explanationPainter } from './painter';
import { createContext, untrack } from 'svelte';
import type { PerDocument, Session } from '../../../session/session.svelte';
import type { MapEditor } from '../../map/map-editor.svelte';
import type { Reports } from '../../report/reports.svelte';
import { gridOf } from '../../../../core/grid/grids';

/** Why the map on screen failed, and which missing tiles would help most. */
export class Explainer {
  readonly job: JobClient<'explain'>;
  readonly ranker: JobClient<'missingTiles'>;

  /** Of the map on screen, which may lag behind the document. */
  readonly failure?: Failure = $derived.by(() => {
    const { shown } = this.session.preview;
    return shown && failureOf(shown, shown.map, this.session.rulesOf(shown));
  });

  /** What there is to explain of the document as it is now. */
  readonly input?: JobInput<'explain'> = $derived.by(() => {
    const { failure } = this;
    const { source, preview } = this.session;
    return failure && preview.isCurrent ? { source, map: preview.shown!.map, failure } : undefined;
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

  readonly painter?: Painter = $derived.by(
    () =>
      this.explanation &&
      explanationPainter(this.explanation.places, this.fixOf('fill-gap')?.at, this.picture),
  );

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
    const isDone = this.session.edit(describeFix(fix).undoLabel, (set) => applyFix(set, fix));
    if (!isDone || fix.kind !== 'fill-gap') return;
    selection.selectTile(this.session.tileset.tiles.at(-1)!.id);
    this.session.panes.tileMode = 'draw';
  }

  show(demand: Demand): void {
    const { selection } = this.session;
    const cell = cellOf(demand);
    if (!cell) return this.mapEditor.viewport.fit();
    this.mapEditor.pointedCell = gridOf(selection.map).indexOf(cell);
    this.mapEditor.viewport.reveal(cell);
  }

  remove(demand: Demand): void {
    this.apply(removalOf(demand, this.session.selection.map));
  }

  rank(): void {
    this.ranker.start(this.reports.subject);
  }
}

export const [useExplainer, provideExplainer] = createContext<PerDocument<Explainer>>();
