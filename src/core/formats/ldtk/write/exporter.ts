/** Writes a map as a level of an LDtk project: of the author's, if it came from one. */
import { layersOf } from '../../../document/layers';
import type { MapSpec, Tile, Tileset } from '../../../document/model';
import { switchesWithZones } from '../../../document/tiles/tile-filters';
import { tileIdOf, Variants } from '../../../document/tiles/variants';
import { InputError } from '../../../errors';
import { digestOf } from '../../../pixels/raster';
import { sizeOf } from '../../../words';
import type { ExportPlan, ExportTarget, FilledMap, MapExporter } from '../../export/exporter';
import { referenceTo } from '../../export/game-files';
import { SQUARE_GRIDS } from '../../export/grid-support';
import { levelOf } from '../../export/level';
import { withNames } from '../../export/omissions';
import { printJson } from '../../text/json';
import { instanceOf, layerSize, levelsOf } from '../project';
import type { Contents, LdtkLevel, LdtkProject } from '../schema';
import { baseOf } from './base';
import type { BaseProject } from './base';
import { Definitions, identifierFor } from './definitions';
import { Entities } from './entities';
import { defineFields, fieldInstance } from './fields';
import { LayerWriter, needsNoArt } from './layers';
import type { LayerContext } from './layers';
import { ProjectSheets } from './sheets';

/** LDtk writes a header of its own, so a project that it has saved is no longer taken for ours. */
const HEADER = { fileType: 'LDtk Project JSON', app: 'Tilewright' };
const SEEDS = 9_999_999;

export const LDTK_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'LDtk project',
  extension: '.ldtk',
  options: ['extrude'],
  grids: SQUARE_GRIDS,
  plan: planLdtk,
};

function planLdtk(tileset: Tileset, target: ExportTarget, map: MapSpec): ExportPlan<FilledMap> {
  if (tileset.tileSize.width !== tileset.tileSize.height)
    throw new InputError(`LDtk has only square tiles, and these are ${sizeOf(tileset.tileSize)}.`);
  const [base, variants] = [baseOf(tileset, map, target.files), new Variants(tileset)];
  const drawn = layersOf(map).filter(
    ({ hidden, layerId, game }) => !hidden && !needsNoArt({ name: layerId, ...game }, base),
  );
  const switches = drawn.map((layer) => switchesWithZones(tileset, layer));
  const placed = new Set(
    drawn
      .flatMap(({ presets, kept }) => [
        ...presets.flatMap((it) => it.tiles),
        ...(kept?.variants ?? []),
      ])
      .map(tileIdOf),
  );
  const isAuthors = ({ object }: Tile): boolean => !!object && !!base.template;
  const needsArt = (tile: Tile): boolean =>
    !isAuthors(tile) &&
    (!base.template || placed.has(tile.id) || switches.some((isOn) => isOn(tile.id)));
  // Each seed adds its own layers and entities to the definitions.
  const contextOf = (): LayerContext => {
    const definitions = new Definitions(base.project);
    return {
      tileset,
      variants,
      base,
      definitions,
      sheets: new ProjectSheets(tileset, variants, target, base, definitions, needsArt),
    };
  };
  const { sheets } = contextOf();
  const idsOf = <Item extends { id: string }>(
    items: readonly Item[],
    test: (item: Item) => unknown,
  ): string[] => items.filter(test).map(({ id }) => id);
  return {
    omissions: [
      ...base.warnings,
      ...sheets.warnings,
      ...withNames(
        'LDtk has no animation, so these stand still',
        idsOf(tileset.tiles, (it) => it.frames),
      ),
      ...withNames(
        'LDtk has no image layers, so it lacks',
        idsOf(map.layers, ({ game }) => game?.holds === 'image'),
      ),
      ...(map.game?.isometric ? ['LDtk draws the isometric cells as squares.'] : []),
    ],
    sides:
      sheets.atlas.cells.size > 0
        ? [{ name: sheets.imageName, contents: () => sheets.atlas.picture() }]
        : [],
    signature: /"app": "Tilewright"/,
    contents: (filled) => printJson(projectWith(filled, contextOf(), target)),
  };
}

function projectWith(
  filled: FilledMap,
  context: LayerContext,
  { files }: ExportTarget,
): LdtkProject {
  const { tileset, variants, base, definitions } = context;
  const { project, template } = base;
  const [level, side, { map }] = [
    levelOf(tileset, variants, filled),
    tileset.tileSize.width,
    filled,
  ];
  const nextIid = iidsFor(`${map.id} ${map.seed} ${project.nextUid}`);
  const world = project.worlds.find(({ levels }) =>
    levels.some(({ iid }) => iid === template?.iid),
  );
  const worldIid = world?.iid ?? project.dummyWorldIid ?? nextIid();
  const same = base.isTemplate ? template : undefined;
  // A level's last row and column may be cut by its edge.
  const pixels = (cells: number, was = 0): number =>
    Math.ceil(was / side) === cells ? was : cells * side;
  const size = {
    pxWid: pixels(level.width, template?.pxWid),
    pxHei: pixels(level.height, template?.pxHei),
  };
  const place =
    same ??
    newPlace(
      map,
      base,
      (world ?? project).levels,
      (world ?? project).worldLayout,
      definitions.uid(),
      nextIid(),
    );

  const layers = new LayerWriter(level, context);
  const { layers: defs, levelFields } = definitions.defs;
  const iids = new Map(defs.map((def) => [def, instanceOf(same, def)?.iid ?? nextIid()]));
  const pathOf = (reference: string, source?: string): string => {
    const file = tileset.sources?.find(({ id }) => id === source);
    return file ? referenceTo(file, files) : base.rebased(reference);
  };
  const entities = new Entities(
    [...layers.fillings].map(([def, { objects }]) => ({
      def,
      objects,
      iid: iids.get(def)!,
      grid: layerSize(size, def, def),
    })),
    {
      ...context,
      pathOf,
      scale: { x: side / level.space.cell.width, y: side / level.space.cell.height },
      levelIid: place.iid,
      worldIid,
      corner: place.worldX === -1 ? undefined : { x: place.worldX, y: place.worldY },
      nextIid,
    },
  );
  const values = new Map(Object.entries(level.properties ?? {}));
  const fieldContext = { defs: definitions.defs, references: entities.references, pathOf };
  const fieldInstances = [...defineFields(definitions, levelFields, [values])].map(([def, name]) =>
    fieldInstance(def, values.get(name), fieldContext),
  );
  const biomes = (uid: number): unknown[] =>
    [fieldInstances.find((it) => it.defUid === uid)?.__value].flat();
  const background = level.background?.slice(0, 7);
  const made: LdtkLevel = {
    __smartColor: project.defaultLevelBgColor,
    bgColor: background ?? null,
    bgPivotX: 0.5,
    bgPivotY: 0.5,
    ...template,
    ...place,
    ...size,
    __bgColor: background ?? project.defaultLevelBgColor,
    fieldInstances,
    layerInstances: defs.map((def) => ({
      ...layers.instanceOf(def, size, Math.abs(map.seed + def.uid) % SEEDS, biomes),
      iid: iids.get(def),
      levelId: place.uid,
      entityInstances: entities.instancesIn(def),
    })),
  };

  const withMade = (levels: LdtkLevel[]): LdtkLevel[] =>
    same ? levels.map((it) => (it.iid === made.iid ? made : it)) : [...levels, made];
  const { __header__: _, ...rest } = project;
  return {
    __header__: HEADER,
    iid: nextIid(),
    ...rest,
    dummyWorldIid: project.dummyWorldIid ?? worldIid,
    nextUid: definitions.nextUid,
    toc: entities.contents().map((rows) => withOtherLevels(rows, project.toc, made.iid)),
    defs: definitions.defs,
    levels: world ? project.levels : withMade(project.levels),
    worlds: project.worlds.map((it) =>
      it === world ? { ...it, levels: withMade(it.levels) } : it,
    ),
  };
}

/** East of the others and clear of them, so that it is nobody's neighbour. */
function newPlace(
  { id, seed }: MapSpec,
  { project, template }: BaseProject,
  others: readonly LdtkLevel[],
  layout: string | null | undefined,
  uid: number,
  iid: string,
): Pick<LdtkLevel, 'identifier' | 'iid' | 'uid' | 'worldX' | 'worldY' | 'worldDepth'> {
  const step = Number(project.worldGridWidth) || 16 * project.defaultGridSize;
  const east = Math.max(-step, ...others.map(({ worldX, pxWid }) => worldX + pxWid));
  const isLinear = layout?.startsWith('Linear');
  const place = {
    identifier: identifierFor(
      template ? `${template.identifier} ${seed}` : id,
      levelsOf(project).map((it) => it.identifier),
    ),
    iid,
    uid,
    worldX: isLinear ? -1 : (Math.ceil(east / step) + 1) * step,
    worldY: isLinear ? -1 : 0,
    worldDepth: 0,
    useAutoIdentifier: false,
    __neighbours: [],
  };
  return place;
}

function withOtherLevels(rows: Contents, earlier: readonly Contents[], levelIid: string): Contents {
  const { instances = [], instancesData = [] } =
    earlier.find((it) => it.identifier === rows.identifier) ?? {};
  return {
    ...rows,
    instances: [...instances.filter((it) => it.levelIid !== levelIid), ...rows.instances],
    instancesData: [
      ...instancesData.filter((it) => it.iids.levelIid !== levelIid),
      ...rows.instancesData,
    ],
  };
}

/** Shaped as UUIDs, and the same for the same export, so that it shows no change in git. */
function iidsFor(key: string): () => string {
  let count = 0;
  const half = (): string => {
    const pixels = Uint32Array.from(`${count++} ${key}`, (letter) => letter.codePointAt(0)!);
    return digestOf({ width: pixels.length, height: 1, pixels });
  };
  return () => (half() + half()).replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
}
