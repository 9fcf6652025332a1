/** A project's definitions, and those that an export adds, with every field that LDtk saves. */
import type { Size } from '../../../points';
import type { SheetGrid } from '../../sheet/slice';
import { sheetSize } from '../project';
import type { EntityDef, FieldDef, LayerDef, LdtkProject, TilesetDef } from '../schema';

/** By their names in LDtk's editor and in its JSON. */
const FIELD_TYPES = {
  F_Int: 'Int',
  F_Float: 'Float',
  F_Bool: 'Bool',
  F_String: 'String',
  F_Text: 'Multilines',
  F_Color: 'Color',
  F_Path: 'FilePath',
  F_EntityRef: 'EntityRef',
  F_Point: 'Point',
  F_Tile: 'Tile',
} as const;

export type FieldType = keyof typeof FIELD_TYPES;

/**
 * LDtk would rewrite any other name: it takes ASCII letters, digits and single underscores, and no
 * digit first. It differs from all that are taken, in any letter case.
 */
export function identifierFor(text: string, taken: readonly (string | null | undefined)[]): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = plain.match(/[a-z\d]+/gi) ?? ['Unnamed'];
  const wanted = words.join('_').replace(/^\d/, '_$&');
  const keys = new Set(taken.map((name) => name?.toLowerCase()));
  let name = wanted;
  for (let number = 2; keys.has(name.toLowerCase()); number++) name = `${wanted}_${number}`;
  return name;
}

export class Definitions {
  readonly defs: LdtkProject['defs'];
  nextUid: number;

  /** It leaves the given ones as they are. */
  constructor({ defs, nextUid }: Pick<LdtkProject, 'defs' | 'nextUid'>) {
    this.nextUid = nextUid;
    this.defs = {
      ...defs,
      layers: defs.layers.map((def) => ({ ...def, intGridValues: [...def.intGridValues] })),
      entities: defs.entities.map((def) => ({ ...def, fieldDefs: [...def.fieldDefs] })),
      tilesets: [...defs.tilesets],
      enums: [...defs.enums],
      levelFields: [...defs.levelFields],
    };
  }

  uid(): number {
    return this.nextUid++;
  }

  /** It goes right above `below`, or else at the bottom. */
  addLayer(
    name: string,
    own: Pick<LayerDef, 'type' | 'gridSize'> & Partial<LayerDef>,
    below: LayerDef | undefined,
  ): LayerDef {
    const { layers } = this.defs;
    const def: LayerDef = {
      __type: own.type,
      ...this.named(name, layers),
      guideGridWid: 0,
      guideGridHei: 0,
      displayOpacity: 1,
      inactiveOpacity: 1,
      hideInList: false,
      hideFieldsWhenInactive: true,
      canSelectWhenInactive: true,
      renderInWorldView: true,
      pxOffsetX: 0,
      pxOffsetY: 0,
      parallaxFactorX: 0,
      parallaxFactorY: 0,
      parallaxScaling: false,
      requiredTags: [],
      excludedTags: [],
      uiFilterTags: [],
      useAsyncRender: false,
      intGridValues: [],
      intGridValuesGroups: [],
      autoRuleGroups: [],
      autoSourceLayerDefUid: null,
      tilesetDefUid: null,
      tilePivotX: 0,
      tilePivotY: 0,
      ...own,
    };
    layers.splice(below ? layers.indexOf(below) : layers.length, 0, def);
    return def;
  }

  addTileset(name: string, relPath: string, sheet: SheetGrid & { size: Size }): TilesetDef {
    const def: TilesetDef = {
      ...this.named(name, this.defs.tilesets),
      relPath,
      embedAtlas: null,
      pxWid: sheet.size.width,
      pxHei: sheet.size.height,
      tileGridSize: sheet.tileSize.width,
      spacing: sheet.spacing,
      padding: sheet.margin,
      tags: [],
      tagsSourceEnumUid: null,
      enumTags: [],
      customData: [],
      savedSelections: [],
      cachedPixelData: null,
    };
    const { width, height } = sheetSize(def);
    this.defs.tilesets.push(Object.assign(def, { __cWid: width, __cHei: height }));
    return def;
  }

  /** Gives its uid. */
  addEnum(name: string, values: readonly { id: string; color: number }[]): number {
    const { enums, externalEnums } = this.defs;
    const named = this.named(name, [...enums, ...externalEnums]);
    enums.push({
      ...named,
      values: values.map((value) => ({ ...value, tileRect: null })),
      iconTilesetUid: null,
      externalRelPath: null,
      externalFileChecksum: null,
      tags: [],
    });
    return named.uid;
  }

  addEntity(name: string, own: Size & { color: string } & Partial<EntityDef>): EntityDef {
    const def: EntityDef = {
      ...this.named(name, this.defs.entities),
      tags: [],
      exportToToc: false,
      allowOutOfBounds: true,
      resizableX: true,
      resizableY: true,
      keepAspectRatio: false,
      tileOpacity: 1,
      fillOpacity: own.tileRect ? 0 : 0.3,
      lineOpacity: own.tileRect ? 0 : 1,
      hollow: false,
      renderMode: 'Rectangle',
      showName: true,
      tilesetId: own.tileRect?.tilesetUid ?? null,
      tileRenderMode: 'Stretch',
      tileRect: null,
      nineSliceBorders: [],
      maxCount: 0,
      limitScope: 'PerLevel',
      limitBehavior: 'MoveLastOne',
      pivotX: 0,
      pivotY: 0,
      fieldDefs: [],
      ...own,
    };
    this.defs.entities.push(def);
    return def;
  }

  /** `fields` are an entity's or the levels'. */
  addField(name: string, type: FieldType, fields: FieldDef[], own?: Partial<FieldDef>): FieldDef {
    const def: FieldDef = {
      ...this.named(name, fields),
      __type: own?.isArray ? `Array<${FIELD_TYPES[type]}>` : FIELD_TYPES[type],
      type,
      isArray: false,
      canBeNull: type !== 'F_Bool' && type !== 'F_Color',
      editorDisplayMode: type === 'F_EntityRef' ? 'RefLinkBetweenCenters' : 'Hidden',
      editorDisplayScale: 1,
      editorDisplayPos: 'Above',
      editorLinkStyle: 'CurvedArrow',
      editorAlwaysShow: false,
      editorShowInWorld: true,
      editorCutLongValues: true,
      useForSmartColor: false,
      exportToToc: false,
      searchable: false,
      defaultOverride: null,
      symmetricalRef: false,
      autoChainRef: false,
      allowOutOfLevelRef: true,
      allowedRefs: 'Any',
      allowedRefTags: [],
      tilesetUid: null,
      ...own,
    };
    fields.push(def);
    return def;
  }

  private named(
    name: string,
    others: readonly { identifier: string }[],
  ): { identifier: string; uid: number } {
    const taken = others.map(({ identifier }) => identifier);
    return { identifier: identifierFor(name, taken), uid: this.uid() };
  }
}
