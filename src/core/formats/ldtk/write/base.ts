/** What an export starts from: the author's project, if the map came from one, or a blank one. */
import type { MapSpec, Tileset } from '../../../document/model';
import { InputError } from '../../../errors';
import { sameSize } from '../../../points';
import { referenceTo } from '../../export/game-files';
import type { GameFiles } from '../../export/game-files';
import { levelsOf, loadLevel, parseProject } from '../project';
import type { LdtkField, LdtkLevel, LdtkProject } from '../schema';

/** Of the JSON that new definitions are written in. */
const VERSION = '1.5.3';
const BUILD = 473_702;

export interface BaseProject {
  /** Its paths lead from the exported file. */
  readonly project: LdtkProject;
  /** The rest is absent from a blank project. */
  readonly path?: string;
  /** The level that the map came from, or is like. */
  readonly template?: LdtkLevel;
  /** Whether the map is that very level, which then keeps its name, place and ids. */
  readonly isTemplate?: boolean;
  /** Gives a path of the author's project as the exported file must write it. */
  readonly rebased: (path: string) => string;
  readonly warnings: readonly string[];
}

export function baseOf(tileset: Tileset, map: MapSpec, files: GameFiles | undefined): BaseProject {
  const blank = (...warnings: string[]): BaseProject => ({
    project: blankProject(tileset.tileSize.width),
    rebased: (path) => path,
    warnings,
  });
  const { level, cell = tileset.tileSize } = map.game ?? {};
  if (level === undefined || !files) return blank();
  let cause = 'it is not known where the project is';
  if (!sameSize(cell, tileset.tileSize)) cause = 'the tiles have another size now';
  else {
    const projects = tileset.sources?.filter((it) => it.tileset === undefined) ?? [];
    for (const { path } of projects) {
      if (path === undefined || !/\.(ldtk|json)$/i.test(path)) continue;
      try {
        return authorsBase(path, level, map, files);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        cause = `${path}: ${error.message}`;
      }
    }
  }
  return blank(`The LDtk project’s definitions and rules are replaced by new ones, as ${cause}.`);
}

function authorsBase(path: string, iid: string, map: MapSpec, files: GameFiles): BaseProject {
  const file = files.open(path);
  const project = parseProject(file.text());
  const found = levelsOf(project).find((level) => level.iid === iid);
  if (!found) throw new InputError('no longer has the level');
  const rebased = (reference: string): string => {
    // Only a relative path depends on the folder.
    if (/^([/\\]|[a-z][\w+.-]*:|$)/i.test(reference)) return reference;
    return referenceTo({ id: reference, path: file.beside(reference).wholePath }, files);
  };
  const moved = (level: LdtkLevel): LdtkLevel => levelWithPaths(loadLevel(level, file), rebased);
  return {
    project: {
      ...project,
      defs: withPaths(project.defs, rebased),
      externalLevels: false,
      levels: project.levels.map(moved),
      worlds: project.worlds.map((world) => ({ ...world, levels: world.levels.map(moved) })),
    },
    path,
    template: moved(found),
    isTemplate: map.id === found.identifier && map.layers.some(({ kept }) => kept),
    rebased,
    warnings: [],
  };
}

function withPaths(
  defs: LdtkProject['defs'],
  rebased: BaseProject['rebased'],
): LdtkProject['defs'] {
  return {
    ...defs,
    tilesets: defs.tilesets.map((it) => ({ ...it, relPath: it.relPath && rebased(it.relPath) })),
    externalEnums: defs.externalEnums.map((it) => ({
      ...it,
      externalRelPath: it.externalRelPath && rebased(it.externalRelPath),
    })),
  };
}

function levelWithPaths(level: LdtkLevel, rebased: BaseProject['rebased']): LdtkLevel {
  const inText = (value: unknown): unknown => (typeof value === 'string' ? rebased(value) : value);
  const inFields = (fields: LdtkField[]): LdtkField[] =>
    fields.map((field) => {
      if (!field.__type.includes('FilePath')) return field;
      const { __value: value } = field;
      const paths = [value].flat().map(inText);
      const realEditorValues = paths.map((it) => (it ? { id: 'V_String', params: [it] } : null));
      return { ...field, __value: Array.isArray(value) ? paths : paths[0], realEditorValues };
    });
  return {
    ...level,
    bgRelPath: level.bgRelPath && rebased(level.bgRelPath),
    externalRelPath: null,
    fieldInstances: inFields(level.fieldInstances),
    layerInstances: level.layerInstances?.map((layer) => ({
      ...layer,
      __tilesetRelPath: inText(layer.__tilesetRelPath),
      entityInstances: layer.entityInstances.map((it) => ({
        ...it,
        fieldInstances: inFields(it.fieldInstances),
      })),
    })),
  };
}

function blankProject(grid: number): LdtkProject {
  return {
    jsonVersion: VERSION,
    appBuildId: BUILD,
    nextUid: 1,
    identifierStyle: 'Free',
    worldLayout: 'Free',
    worldGridWidth: 16 * grid,
    worldGridHeight: 16 * grid,
    defaultLevelWidth: 16 * grid,
    defaultLevelHeight: 16 * grid,
    defaultPivotX: 0,
    defaultPivotY: 0,
    defaultGridSize: grid,
    defaultEntityWidth: grid,
    defaultEntityHeight: grid,
    bgColor: '#40465b',
    defaultLevelBgColor: '#696a79',
    minifyJson: false,
    exportTiled: false,
    simplifiedExport: false,
    imageExportMode: 'None',
    exportLevelBg: true,
    pngFilePattern: null,
    backupOnSave: false,
    backupLimit: 10,
    levelNamePattern: 'Level_%idx',
    externalLevels: false,
    customCommands: [],
    toc: [],
    flags: ['UseMultilinesType'],
    defs: { layers: [], entities: [], tilesets: [], enums: [], externalEnums: [], levelFields: [] },
    levels: [],
    worlds: [],
  };
}
