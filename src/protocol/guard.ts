/** Checks the arguments of each call as it reaches the host. */
import * as z from 'zod';
import { layersOf } from '../core/document/layers';
import { OVERLAYS, VIEWPOINTS } from '../core/formats/export/exporter';
import { MAP_FORMATS, TILESET_FORMATS } from '../core/formats/exporters';
import { LIMITS } from '../core/limits';
import { sameSize } from '../core/points';
import { IMPORT_KINDS, LAYOUTS, THEMES } from './calls';
import type { ExportJob, FolderCalls, HostCalls, MenuEntry, Submenu } from './calls';
import { JOB_NAMES, JOBS } from './jobs';
import { fileVersion, journalEntry, layout, mapSpec, raster, tileset } from './schemas';

type ArgumentSchemas<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => unknown
    ? z.ZodType<Args>
    : never;
};

const jobName = z.enum(JOB_NAMES);

const droppedFiles = z.array(z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }));

const modelPaths = z.array(z.string()).max(LIMITS.tiles);
const modelRequest = z.object({
  path: z.string(),
  object: z.string().optional(),
  digest: z.string().optional(),
});

const menuEntry: z.ZodType<MenuEntry> = z.union([
  z.literal('separator'),
  z.lazy(() => submenu),
  z.object({
    id: z.string(),
    label: z.string(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
    shortcut: z.string().optional(),
  }),
]);

const submenu: z.ZodType<Submenu> = z.object({ label: z.string(), items: z.array(menuEntry) });

const options = z.object({
  scale: z.int().min(1).max(LIMITS.scale),
  overlays: z.array(z.enum(OVERLAYS)),
  extrude: z.int().min(0).max(LIMITS.extrusion),
  view: z.enum(VIEWPOINTS).optional(),
});

const exportJob: z.ZodType<ExportJob> = z.discriminatedUnion('format', [
  z.object({ tileset, options, format: z.enum(TILESET_FORMATS) }),
  z
    .object({
      tileset,
      options,
      format: z.enum(MAP_FORMATS),
      map: mapSpec,
      layouts: z.array(layout),
    })
    .refine(
      ({ map, layouts }) =>
        layouts.length === map.layers.length &&
        layersOf(map).every((layer, index) => sameSize(layer, layouts[index])),
    ),
]);

export const HOST_ARGUMENTS: ArgumentSchemas<HostCalls> = {
  start: z.tuple([]),
  openBundled: z.tuple([z.string().regex(/^[a-z-]+$/)]),
  recentFiles: z.tuple([]),
  open: z.tuple([]),
  openRecent: z.tuple([z.string()]),
  chooseImport: z.tuple([z.enum(IMPORT_KINDS)]),
  importDropped: z.tuple([droppedFiles]),
  chooseModels: z.tuple([]),
  importDroppedModels: z.tuple([z.array(z.string()).min(1), droppedFiles]),
  importModelsAgain: z.tuple([z.boolean()]),
  importSubset: z.tuple([z.string().nullable()]),
  importMissing: z.tuple([droppedFiles]),
  save: z.tuple([tileset, fileVersion, z.array(mapSpec).optional()]),
  overwrite: z.tuple([tileset, fileVersion]),
  saveAs: z.tuple([tileset, z.string().nullable(), z.boolean()]),
  changeSince: z.tuple([fileVersion]),
  watchTileset: z.tuple([z.string().nullable()]),
  previousVersion: z.tuple([z.string()]),
  writeJournal: z.tuple([journalEntry]),
  clearJournal: z.tuple([]),
  recoverableWork: z.tuple([]),
  readRecoverable: z.tuple([z.string()]),
  discardRecoverable: z.tuple([z.string()]),
  deleteRecoverable: z.tuple([z.string()]),
  keepDiscarded: z.tuple([journalEntry]),
  replacedFiles: z.tuple([]),
  restoreReplaced: z.tuple([z.string()]),
  deleteReplaced: z.tuple([z.string()]),
  exportFile: z.tuple([exportJob]),
  exportAgain: z.tuple([exportJob, z.string()]),
  openSheet: z.tuple([]),
  openPicture: z.tuple([]),
  decodeSheet: z.tuple([z.string(), z.instanceof(Uint8Array)]),
  decodeTile: z.tuple([z.string(), z.instanceof(Uint8Array)]),
  readSheet: z.tuple([z.string()]),
  watchSheets: z.tuple([z.array(z.string()).max(LIMITS.links)]),
  readModels: z.tuple([z.array(modelRequest).max(LIMITS.tiles)]),
  watchModels: z.tuple([modelPaths]),
  locateModels: z.tuple([modelPaths]),
  openPalette: z.tuple([]),
  openScene: z.tuple([]),
  decodeTileImage: z.tuple([z.instanceof(Uint8Array)]),
  encodeImage: z.tuple([raster]),
  runJob: z.tuple([jobName, z.unknown()]).transform(([name, input], context) => {
    const parsed = JOBS[name].input.safeParse(input);
    for (const { message, path } of parsed.error?.issues ?? []) {
      context.addIssue({ code: 'custom', message, path });
    }
    return [name, parsed.data];
  }),
  jobProgress: z.tuple([jobName]),
  cancelJob: z.tuple([jobName]),
  askToSave: z.tuple([z.string()]),
  showState: z.tuple([z.object({ unsaved: z.boolean(), menus: z.array(submenu) })]),
  setChecklist: z.tuple([z.boolean()]),
  setLayout: z.tuple([z.enum(LAYOUTS)]),
  setTheme: z.tuple([z.enum(THEMES)]),
};

export const FOLDER_ARGUMENTS: ArgumentSchemas<FolderCalls> = {
  listFolder: z.tuple([z.string()]),
  makeFolder: z.tuple([z.string(), z.string()]),
  locate: z.tuple([z.string(), z.string()]),
};

/** Just the calls that `schemas` names, each refusing arguments of the wrong shape. */
export function guarded<Calls extends object>(
  calls: Calls,
  schemas: ArgumentSchemas<NoInfer<Calls>>,
): Calls {
  const entries = Object.entries<z.ZodType<unknown[]>>(schemas).map(([name, schema]) => {
    const call = calls[name as keyof Calls] as (...args: unknown[]) => unknown;
    const checked = (...args: unknown[]): unknown => {
      const parsed = schema.safeParse(args);
      if (!parsed.success) throw new Error(`Bad call of ${name}: ${z.prettifyError(parsed.error)}`);
      return call.apply(calls, parsed.data);
    };
    return [name, checked];
  });
  return Object.fromEntries(entries) as Calls;
}
