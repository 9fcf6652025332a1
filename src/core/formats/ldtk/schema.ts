/** The parts of LDtk's JSON that are read. They keep their other fields, to go out again. */
import * as z from 'zod';
import { LIMITS } from '../../limits';
import { listOf } from '../../list-schema';

const uid = z.int();
const identifier = z.string().min(1).max(LIMITS.idLength);
const color = z.string().regex(/^#[\da-f]{6}$/i, 'must be a colour like #ff8800');
const side = z.int().min(1);
const count = z.int().min(0);
const pair = z.tuple([z.number(), z.number()]);

const tileRect = z.object({ tilesetUid: uid, x: count, y: count, w: count, h: count });
const editorValue = z.object({
  id: z.string(),
  params: listOf(z.union([z.string(), z.number(), z.boolean(), z.null()])),
});

const fieldDef = z.looseObject({
  identifier,
  uid,
  __type: z.string(),
  /** Such as "F_Int", or "F_Enum(12)" with the enum's uid. */
  type: z.union([z.string(), z.looseObject({ id: z.string(), params: z.array(uid) })]),
  isArray: z.boolean().default(false),
  canBeNull: z.boolean().default(false),
  defaultOverride: editorValue.nullish(),
  editorDisplayMode: z.string().optional(),
  exportToToc: z.boolean().optional(),
  tilesetUid: uid.nullish(),
});
const fieldDefs = listOf(fieldDef, { max: LIMITS.properties });

const rule = z.looseObject({
  uid,
  active: z.boolean().default(true),
  size: side.max(9),
  pattern: listOf(z.int(), { max: 81 }),
  /** Version 1.5 put `tileRectsIds` in its place. */
  tileIds: listOf(count).nullish(),
  tileRectsIds: listOf(listOf(count)).optional(),
  tileMode: z.enum(['Single', 'Stamp']).default('Single'),
  alpha: z.number().default(1),
  chance: z.number().default(1),
  breakOnMatch: z.boolean().default(false),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  outOfBoundsValue: z.int().nullish(),
  checker: z.enum(['None', 'Horizontal', 'Vertical']).default('None'),
  xModulo: side.default(1),
  yModulo: side.default(1),
  xOffset: z.int().default(0),
  yOffset: z.int().default(0),
  pivotX: z.number().default(0),
  pivotY: z.number().default(0),
  tileXOffset: z.int().default(0),
  tileYOffset: z.int().default(0),
  tileRandomXMin: z.int().default(0),
  tileRandomXMax: z.int().default(0),
  tileRandomYMin: z.int().default(0),
  tileRandomYMax: z.int().default(0),
  perlinActive: z.boolean().default(false),
  perlinSeed: z.number().default(0),
  perlinScale: z.number().default(0.2),
});

const ruleGroup = z.looseObject({
  uid,
  active: z.boolean().default(true),
  isOptional: z.boolean().default(false),
  requiredBiomeValues: listOf(z.string()).default([]),
  /** 0 asks for any of the biomes, and 1 for all. */
  biomeRequirementMode: z.int().default(0),
  rules: listOf(rule),
});

const layerDef = z.looseObject({
  identifier,
  uid,
  type: z.enum(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  gridSize: side,
  displayOpacity: z.number().min(0).max(1).default(1),
  pxOffsetX: z.int().default(0),
  pxOffsetY: z.int().default(0),
  parallaxFactorX: z.number().default(0),
  parallaxFactorY: z.number().default(0),
  tilePivotX: z.number().default(0),
  tilePivotY: z.number().default(0),
  tilesetDefUid: uid.nullish(),
  /** Where early versions named the tileset of an auto-layer. */
  autoTilesetDefUid: uid.nullish(),
  intGridValues: listOf(
    z.looseObject({
      value: side.max(LIMITS.tiledTiles),
      identifier: identifier.nullish(),
      color,
      groupUid: uid.default(0),
    }),
    { max: LIMITS.tiles },
  ).default([]),
  intGridValuesGroups: listOf(z.looseObject({ uid, identifier: z.string().nullish() })).default([]),
  autoRuleGroups: listOf(ruleGroup).default([]),
  autoSourceLayerDefUid: uid.nullish(),
  autoTilesKilledByOtherLayerUid: uid.nullish(),
  biomeFieldUid: uid.nullish(),
});

const tilesetDef = z.looseObject({
  identifier,
  uid,
  /** None for the icons that come with LDtk. */
  relPath: z.string().nullish(),
  pxWid: count.max(LIMITS.sheetSide),
  pxHei: count.max(LIMITS.sheetSide),
  tileGridSize: side.max(LIMITS.sheetSide),
  spacing: count.default(0),
  padding: count.default(0),
  enumTags: listOf(z.object({ enumValueId: z.string(), tileIds: listOf(count) })).default([]),
  customData: listOf(z.object({ tileId: count, data: z.string() })).default([]),
  cachedPixelData: z.looseObject({ opaqueTiles: z.string().nullish() }).nullish(),
});

const entityDef = z.looseObject({
  identifier,
  uid,
  width: z.int().default(16),
  height: z.int().default(16),
  color: color.default('#94d9b3'),
  pivotX: z.number().default(0),
  pivotY: z.number().default(0),
  tags: listOf(z.string()).default([]),
  tileRect: tileRect.nullish(),
  exportToToc: z.boolean().optional(),
  fieldDefs,
});

const enumDef = z.looseObject({
  identifier,
  uid,
  values: listOf(z.looseObject({ id: z.string(), tileRect: tileRect.nullish() })),
  externalRelPath: z.string().nullish(),
});

const fieldInstances = listOf(
  z.looseObject({ __identifier: identifier, __type: z.string(), __value: z.unknown() }),
  { max: LIMITS.properties },
).default([]);

const tile = z.looseObject({
  px: pair,
  src: pair,
  /** Bit 0 flips it left to right, and bit 1 top to bottom. */
  f: count.max(3),
  t: count,
  /** Its cell, after the uid of the rule that placed it. */
  d: z.array(z.int()).default([]),
  a: z.number().min(0).max(1).default(1),
});

const entity = z.looseObject({
  iid: z.string(),
  defUid: uid,
  /** Of its pivot. */
  px: pair,
  width: z.number(),
  height: z.number(),
  __tile: tileRect.nullish(),
  fieldInstances,
});

const layerInstance = z.looseObject({
  iid: z.string().optional(),
  layerDefUid: uid,
  pxOffsetX: z.int().default(0),
  pxOffsetY: z.int().default(0),
  visible: z.boolean().default(true),
  seed: z.int().default(0),
  optionalRules: listOf(uid).default([]),
  overrideTilesetUid: uid.nullish(),
  intGridCsv: listOf(count).default([]),
  gridTiles: listOf(tile).default([]),
  autoLayerTiles: listOf(tile).default([]),
  entityInstances: listOf(entity, { max: LIMITS.objects }).default([]),
});

export const levelSchema = z.looseObject({
  identifier,
  iid: identifier,
  uid,
  pxWid: side,
  pxHei: side,
  worldX: z.int().default(0),
  worldY: z.int().default(0),
  worldDepth: z.int().default(0),
  __bgColor: color.optional(),
  bgRelPath: z.string().nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances,
  /** From the top down. None if the level has a file of its own. */
  layerInstances: listOf(layerInstance, { max: LIMITS.layers }).nullish(),
});
const levels = listOf(levelSchema, { max: LIMITS.maps }).default([]);

const inLevel = z.looseObject({ levelIid: z.string() });
const contents = z.looseObject({
  identifier,
  instances: listOf(inLevel).default([]),
  instancesData: listOf(z.looseObject({ iids: inLevel })).default([]),
});

export const projectSchema = z.looseObject({
  jsonVersion: z.string(),
  nextUid: uid,
  defaultGridSize: side.default(16),
  defaultLevelBgColor: color.default('#696a79'),
  worldLayout: z.string().nullish(),
  dummyWorldIid: z.string().optional(),
  toc: listOf(contents).default([]),
  flags: listOf(z.string()).default([]),
  defs: z.looseObject({
    /** From the top down. */
    layers: listOf(layerDef, { max: LIMITS.layers }),
    tilesets: listOf(tilesetDef, { max: LIMITS.tiledTilesets }),
    entities: listOf(entityDef),
    enums: listOf(enumDef).default([]),
    externalEnums: listOf(enumDef).default([]),
    levelFields: fieldDefs.default([]),
  }),
  levels,
  worlds: listOf(z.looseObject({ iid: z.string(), worldLayout: z.string().nullish(), levels }), {
    max: LIMITS.maps,
  }).default([]),
});

export type LdtkProject = z.infer<typeof projectSchema>;
export type LdtkLevel = z.infer<typeof levelSchema>;
export type LdtkLayer = z.infer<typeof layerInstance>;
export type LdtkTile = z.infer<typeof tile>;
export type LdtkEntity = z.infer<typeof entity>;
export type LdtkField = z.infer<typeof fieldInstances>[number];
export type LdtkRect = z.infer<typeof tileRect>;
export type LayerDef = z.infer<typeof layerDef>;
export type TilesetDef = z.infer<typeof tilesetDef>;
export type EntityDef = z.infer<typeof entityDef>;
export type FieldDef = z.infer<typeof fieldDef>;
export type RuleDef = z.infer<typeof rule>;
export type RuleGroupDef = z.infer<typeof ruleGroup>;
export type Contents = z.infer<typeof contents>;
