/** Creates each feature, and hands it the others that it uses. No other file knows them all. */

import type { Startup } from '../../protocol/calls';
import { checklistCommands, ChecklistState } from '../features/checklist/checklist.svelte';
import { explainCommands } from '../features/diagnostics/explain/commands';
import type { ExplainCommandId } from '../features/diagnostics/explain/commands';
import { Explainer, provideExplainer } from '../features/diagnostics/explain/explainer.svelte';
import { Inspector, provideInspector } from '../features/diagnostics/inspect/inspector.svelte';
import { problemsCommands } from '../features/diagnostics/problems/commands';
import type { ProblemsCommandId } from '../features/diagnostics/problems/commands';
import { Problems, provideProblems } from '../features/diagnostics/problems/problems.svelte';
import { drawCommands } from '../features/draw/commands';
import type { DrawCommandId } from '../features/draw/commands';
import { Drawing, provideDrawing } from '../features/draw/drawing.svelte';
import { pixelCommands } from '../features/draw/selection-commands';
import type { PixelCommandId } from '../features/draw/selection-commands';
import { exportCommands, ExportState } from '../features/export/export.svelte';
import type { ExportCommandId } from '../features/export/export.svelte';
import { fileCommands } from '../features/files/commands';
import type { FileCommandId } from '../features/files/commands';
import { FileManager, provideFileManager } from '../features/files/file-manager.svelte';
import type { ImportContext } from '../features/import/art-flows';
import { importCommands } from '../features/import/commands';
import type { ImportCommandId } from '../features/import/commands';
import { LinkedSheets, provideLinkedSheets } from '../features/import/linked-sheets.svelte';
import { exampleCommands } from '../features/learn/examples/commands';
import type { ExampleCommandId } from '../features/learn/examples/commands';
import {
  ExampleEditor,
  provideExampleEditor,
} from '../features/learn/examples/example-editor.svelte';
import { patternCommands } from '../features/learn/patterns/commands';
import type { PatternCommandId } from '../features/learn/patterns/commands';
import {
  PatternSelection,
  providePatternSelection,
} from '../features/learn/patterns/pattern-selection.svelte';
import { sampleCommands } from '../features/learn/sample/commands';
import type { SampleCommandId } from '../features/learn/sample/commands';
import { brushCommands } from '../features/map/brush-commands';
import type { BrushCommandId } from '../features/map/brush-commands';
import { cellCommands } from '../features/map/cell-commands';
import type { CellCommandId } from '../features/map/cell-commands';
import { mapCommands } from '../features/map/commands';
import type { MapCommandId } from '../features/map/commands';
import { MapEditor, provideMapEditor } from '../features/map/map-editor.svelte';
import { reportCommands } from '../features/report/commands';
import type { ReportCommandId } from '../features/report/commands';
import { provideReports, Reports } from '../features/report/reports.svelte';
import { rulesCommands } from '../features/rules/commands';
import type { RulesCommandId } from '../features/rules/commands';
import { PairEditor, providePairEditor } from '../features/rules/pair-editor.svelte';
import { socketCommands } from '../features/sockets/commands';
import type { SocketCommandId } from '../features/sockets/commands';
import { Marking, provideMarking } from '../features/sockets/marking.svelte';
import { sheetCommands } from '../features/sockets/sheet/commands';
import type { SheetCommandId } from '../features/sockets/sheet/commands';
import { tileCommands } from '../features/tiles/commands';
import type { TileCommandId } from '../features/tiles/commands';
import { subsetCommands } from '../features/tiles/subset-commands';
import type { SubsetCommandId } from '../features/tiles/subset-commands';
import { watchCommands } from '../features/watch/commands';
import type { WatchCommandId } from '../features/watch/commands';
import { Playback, providePlayback } from '../features/watch/playback.svelte';
import { Commands, provideCommands } from '../session/commands';
import type { Command } from '../session/commands';
import { provideSession } from '../session/session.svelte';
import type { Session } from '../session/session.svelte';
import { windowCommands } from './commands.svelte';
import type { WindowCommandId } from './commands.svelte';

declare module '../session/commands' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface CommandTable extends Record<FeatureCommandId, Command> {}
}

type FeatureCommandId =
  | WindowCommandId
  | FileCommandId
  | ImportCommandId
  | ExportCommandId
  | TileCommandId
  | SubsetCommandId
  | DrawCommandId
  | PixelCommandId
  | SocketCommandId
  | SheetCommandId
  | RulesCommandId
  | SampleCommandId
  | PatternCommandId
  | ExampleCommandId
  | MapCommandId
  | BrushCommandId
  | CellCommandId
  | ExplainCommandId
  | ProblemsCommandId
  | ReportCommandId
  | WatchCommandId
  | 'help.checklist';

/** What the shell itself needs. Other components take their state from contexts. */
export interface Features {
  readonly session: Session;
  readonly commands: Commands;
  readonly fileManager: FileManager;
  readonly linkedSheets: LinkedSheets;
  readonly checklist: ChecklistState;
  readonly importContext: ImportContext;
  /** Sets the contexts. Call it from the root component. */
  readonly provide: () => void;
}

export function createFeatures(session: Session, startup: Startup): Features {
  const fileManager = new FileManager(session);
  const linkedSheets = new LinkedSheets(session);
  const drawing = new Drawing(session);
  const marking = new Marking(session, drawing.viewport);
  const pairEditor = new PairEditor();
  const mapEditor = new MapEditor(session);
  const importContext = { session, fileManager, drawing, mapEditor };

  const patternSelection = session.perDocument(() => new PatternSelection(session));
  const exampleEditor = session.perDocument(() => new ExampleEditor(session, patternSelection()));
  const playback = session.perDocument(() => new Playback(session, mapEditor));
  const reports = session.perDocument(() => new Reports(session));
  const problems = session.perDocument(() => new Problems(session, marking, pairEditor, mapEditor));
  const explainer = session.perDocument(() => new Explainer(session, mapEditor, reports()));
  const inspector = session.perDocument(() => new Inspector(session, mapEditor));
  const exportState = session.perDocument(() => new ExportState(session));
  const checklist = new ChecklistState(session, () => !!exportState().last, startup.showsChecklist);

  const commands = new Commands(
    session,
    {
      ...windowCommands(session, startup.theme),
      ...fileCommands(session, fileManager),
      ...importCommands(session, fileManager, linkedSheets, importContext),
      ...exportCommands(session, exportState),
      ...tileCommands(session),
      ...subsetCommands(session),
      ...drawCommands(session, drawing),
      ...pixelCommands(session, drawing),
      ...socketCommands(session, marking),
      ...sheetCommands(session, marking),
      ...rulesCommands(session, pairEditor),
      ...sampleCommands(session, fileManager, drawing),
      ...patternCommands(session, patternSelection),
      ...exampleCommands(session, mapEditor, exampleEditor),
      ...mapCommands(session, mapEditor),
      ...brushCommands(session, mapEditor),
      ...cellCommands(session, mapEditor),
      ...explainCommands(session, reports, explainer),
      ...problemsCommands(problems),
      ...reportCommands(session, mapEditor, reports),
      ...watchCommands(session, mapEditor, playback),
      ...checklistCommands(checklist),
    },
    (id) => suits(session, id),
    (path) => fileManager.openRecent(path),
  );

  function provide(): void {
    provideSession(session);
    provideCommands(commands);
    provideFileManager(fileManager);
    provideLinkedSheets(linkedSheets);
    provideDrawing(drawing);
    provideMarking(marking);
    providePairEditor(pairEditor);
    provideMapEditor(mapEditor);
    providePatternSelection(patternSelection);
    provideExampleEditor(exampleEditor);
    providePlayback(playback);
    provideReports(reports);
    provideProblems(problems);
    provideExplainer(explainer);
    provideInspector(inspector);
  }

  return { session, commands, fileManager, linkedSheets, checklist, importContext, provide };
}

/** Each is a command, or the start of the names of several. */
const FOR_SAMPLES = ['sample.', 'tool.pattern'];
const FOR_TILES = [
  ...['tile.', 'socket.', 'subset.', 'markings.', 'example'],
  ...['mode.', 'passages.', 'sheet.', 'rules.', 'tool.sockets'],
  ...['file.links', 'draw.linkEdges', 'draw.ownArt', 'brush.anyOrientation'],
  ...[
    'explain.create',
    'explain.rank',
    'report.tune',
    'report.applyTuning',
    'report.discardTuning',
    'report.resetTuning',
  ],
];

/** Whether a command makes sense for the kind of document that is open. */
function suits({ selection }: Session, id: string): boolean {
  return !(selection.hasSample ? FOR_TILES : FOR_SAMPLES).some((start) => id.startsWith(start));
}
