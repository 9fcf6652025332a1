/** Creates each feature, and hands it the others that it uses. No other file knows them all. */

import type { Startup } from '../../protocol/calls';
import { checklistCommands, ChecklistState } from '../features/checklist/checklist.svelte';
import { explainCommands } from '../features/diagnostics/explain/commands';
import { Explainer, provideExplainer } from '../features/diagnostics/explain/explainer.svelte';
import { Inspector, provideInspector } from '../features/diagnostics/inspect/inspector.svelte';
import { problemsCommands } from '../features/diagnostics/problems/commands';
import { Problems, provideProblems } from '../features/diagnostics/problems/problems.svelte';
import { drawCommands } from '../features/draw/commands';
import { Drawing, provideDrawing } from '../features/draw/drawing.svelte';
import { pixelCommands } from '../features/draw/selection-commands';
import { exportCommands, ExportState } from '../features/export/export.svelte';
import { fileCommands } from '../features/files/commands';
import { FileManager, provideFileManager } from '../features/files/file-manager.svelte';
import { importCommands } from '../features/import/commands';
import { LinkedModels } from '../features/import/links/linked-models.svelte';
import { linkCommands } from '../features/import/links/commands';
import { LinkedSheets, provideLinkedSheets } from '../features/import/links/linked-sheets.svelte';
import { inferCommands } from '../features/infer/commands';
import { sceneCommands } from '../features/learn/scenes/commands';
import { exampleCommands } from '../features/learn/examples/commands';
import {
  ExampleEditor,
  provideExampleEditor,
} from '../features/learn/examples/example-editor.svelte';
import { patternCommands } from '../features/learn/patterns/commands';
import {
  PatternSelection,
  providePatternSelection,
} from '../features/learn/patterns/pattern-selection.svelte';
import { sampleCommands } from '../features/learn/sample/commands';
import { brushCommands } from '../features/map/brush-commands';
import { buildCommands } from '../features/map/build/commands';
import { cellCommands } from '../features/map/cell-commands';
import { mapCommands } from '../features/map/commands';
import { constraintCommands } from '../features/map/constraints/commands';
import { layerCommands } from '../features/map/layers/commands';
import { levelCommands } from '../features/map/level-commands';
import { MapEditor, provideMapEditor } from '../features/map/map-editor.svelte';
import { meshCommands } from '../features/map/mesh-commands';
import { shapeCommands } from '../features/map/shape/commands';
import { stampCommands } from '../features/map/stamps/commands';
import { reportCommands } from '../features/report/commands';
import { provideReports, Reports } from '../features/report/reports.svelte';
import { rulesCommands } from '../features/rules/commands';
import { PairEditor, providePairEditor } from '../features/rules/pair-editor.svelte';
import { socketCommands } from '../features/sockets/commands';
import { Marking, provideMarking } from '../features/sockets/marking.svelte';
import { sheetCommands } from '../features/sockets/sheet/commands';
import { galleryCommands } from '../features/start/commands';
import { templateCommands } from '../features/templates/commands';
import { tileCommands } from '../features/tiles/commands';
import { tileListCommands } from '../features/tiles/list-commands';
import { scatterCommands } from '../features/tiles/scatter/commands';
import { subsetCommands } from '../features/tiles/subset-commands';
import { provideTileList, TileListView } from '../features/tiles/tile-list.svelte';
import { voxelCommands } from '../features/voxels/commands';
import { ModuleView, provideModuleView } from '../features/voxels/module-view.svelte';
import { provideVoxelEditor, VoxelEditor } from '../features/voxels/voxel-editor.svelte';
import { watchCommands } from '../features/watch/commands';
import { Playback, providePlayback } from '../features/watch/playback.svelte';
import { provideSession } from '../session/session.svelte';
import type { Session } from '../session/session.svelte';
import { windowCommands } from './commands.svelte';

/** What the shell itself needs. Other components take their state from contexts. */
export type Features = ReturnType<typeof createFeatures>;
type FeatureCommands = Features['table'];

declare module '../session/commands' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface CommandTable extends FeatureCommands {}
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It gives the command ids.
export function createFeatures(session: Session, startup: Startup) {
  const fileManager = new FileManager(session);
  const linkedSheets = new LinkedSheets(session);
  const linkedModels = new LinkedModels(session);
  const drawing = new Drawing(session);
  const marking = new Marking(session, drawing.viewport);
  const voxelEditor = new VoxelEditor(session, drawing);
  const moduleView = new ModuleView(session);
  const pairEditor = new PairEditor();
  const mapEditor = new MapEditor(session);
  const importContext = { session, fileManager, drawing, mapEditor };

  const tileList = session.perDocument(() => new TileListView(session));
  const patternSelection = session.perDocument(() => new PatternSelection(session));
  const exampleEditor = session.perDocument(() => new ExampleEditor(session, patternSelection()));
  const playback = session.perDocument(() => new Playback(session, mapEditor));
  const reports = session.perDocument(() => new Reports(session));
  const problems = session.perDocument(() => new Problems(session, marking, pairEditor, mapEditor));
  const explainer = session.perDocument(() => new Explainer(session, mapEditor, reports()));
  const inspector = session.perDocument(() => new Inspector(session, mapEditor));
  const exportState = session.perDocument(() => new ExportState(session));
  const checklist = new ChecklistState(session, () => !!exportState().last, startup.showsChecklist);

  const table = {
    ...windowCommands(session, startup),
    ...fileCommands(session, fileManager),
    ...galleryCommands(fileManager),
    ...importCommands(importContext),
    ...linkCommands(linkedSheets, linkedModels),
    ...inferCommands(session),
    ...templateCommands(session),
    ...exportCommands(session, exportState),
    ...tileCommands(session),
    ...tileListCommands(session, tileList),
    ...scatterCommands(session),
    ...subsetCommands(session),
    ...drawCommands(session, drawing),
    ...pixelCommands(session, drawing),
    ...voxelCommands(session, voxelEditor, moduleView),
    ...socketCommands(session, marking),
    ...sheetCommands(session, marking),
    ...rulesCommands(session, pairEditor),
    ...sceneCommands(fileManager),
    ...sampleCommands(session, fileManager, drawing),
    ...patternCommands(session, patternSelection),
    ...exampleCommands(session, mapEditor, exampleEditor),
    ...mapCommands(session, mapEditor),
    ...levelCommands(session, mapEditor),
    ...meshCommands(session),
    ...constraintCommands(session),
    ...layerCommands(session, mapEditor),
    ...shapeCommands(session, mapEditor),
    ...brushCommands(session, mapEditor),
    ...buildCommands(mapEditor),
    ...cellCommands(session, mapEditor),
    ...stampCommands(session, mapEditor),
    ...explainCommands(session, reports, explainer),
    ...problemsCommands(problems),
    ...reportCommands(session, mapEditor, reports),
    ...watchCommands(session, mapEditor, playback),
    ...checklistCommands(checklist),
  };

  /** Sets the contexts. Call it from the root component. */
  function provide(): void {
    provideSession(session);

    provideFileManager(fileManager);
    provideLinkedSheets(linkedSheets);
    provideDrawing(drawing);
    provideVoxelEditor(voxelEditor);
    provideModuleView(moduleView);
    provideMarking(marking);
    providePairEditor(pairEditor);
    provideMapEditor(mapEditor);
    provideTileList(tileList);
    providePatternSelection(patternSelection);
    provideExampleEditor(exampleEditor);
    providePlayback(playback);
    provideReports(reports);
    provideProblems(problems);
    provideExplainer(explainer);
    provideInspector(inspector);
  }

  return {
    session,
    table,
    fileManager,
    linkedSheets,
    linkedModels,
    checklist,
    importContext,
    provide,
  };
}
