/** Writes objects and markers as entities, and defines those that the project lacks. */
import { markerColor } from '../../../art/maps/marker-badges';
import type { Tileset } from '../../../document/model';
import type { Variant, Variants } from '../../../document/tiles/variants';
import type { Point, Size } from '../../../points';
import type { LevelObject } from '../../export/level';
import { cellOfEntity, entitiesOf } from '../project';
import type { Contents, EntityDef, FieldDef, LayerDef, LdtkEntity, LdtkRect } from '../schema';
import type { BaseProject } from './base';
import type { Definitions } from './definitions';
import { defineFields, fieldInstance } from './fields';
import type { EntityReference, FieldContext, FieldInstance, FieldValues, Property } from './fields';
import type { ProjectSheets } from './sheets';

export interface EntityLayer {
  readonly def: LayerDef;
  readonly iid: string;
  readonly grid: Size;
  readonly objects: readonly LevelObject[];
}

export interface EntityInstance extends LdtkEntity {
  readonly fieldInstances: FieldInstance[];
  readonly [derived: `__${string}`]: unknown;
}

export interface EntityContext extends Pick<FieldContext, 'pathOf'> {
  readonly tileset: Tileset;
  readonly variants: Variants;
  readonly base: BaseProject;
  readonly definitions: Definitions;
  readonly sheets: ProjectSheets;
  /** Of the project's pixels to the level's, each way. */
  readonly scale: Point;
  readonly levelIid: string;
  readonly worldIid: string;
  /** Of the level's corner, in a world where levels have a place. */
  readonly corner?: Point;
  readonly nextIid: () => string;
}

interface Entry {
  readonly object: LevelObject;
  readonly layer: EntityLayer;
  readonly def: EntityDef;
  readonly reference: EntityReference;
  readonly values: FieldValues;
}

const RENDER_MODES: Partial<Record<string, string>> = { ellipse: 'Ellipse', point: 'Cross' };

export class Entities {
  readonly references = new Map<unknown, EntityReference>();
  private readonly entries: Entry[] = [];
  private readonly defs: Map<string, EntityDef>;
  private readonly fieldNames = new Map<EntityDef, Map<FieldDef, string>>();
  private readonly sources: readonly LdtkEntity[];
  /** The variants that show the game's tiles in objects, by `artKey`. */
  private readonly arts = new Map<string, Variant | undefined>();

  constructor(
    layers: readonly EntityLayer[],
    private readonly context: EntityContext,
  ) {
    const { definitions, base, tileset, variants } = context;
    this.defs = new Map(definitions.defs.entities.map((def) => [def.identifier, def]));
    this.sources = base.isTemplate ? entitiesOf(base.template!) : [];
    for (const { id, object } of tileset.tiles)
      if (object?.tile) this.arts.set(artKey(object.tile), variants.placed(id, 0).at(0));
    for (const layer of layers) for (const object of layer.objects) this.add(object, layer);
    for (const def of new Set(this.entries.map((entry) => entry.def))) {
      const values = this.entries.filter((entry) => entry.def === def).map((it) => it.values);
      this.fieldNames.set(def, defineFields(definitions, def.fieldDefs, values));
    }
  }

  instancesIn(def: LayerDef): EntityInstance[] {
    return this.entries.filter(({ layer }) => layer.def === def).map((it) => this.instanceOf(it));
  }

  /** The level's rows in the project's table of contents, for the kinds of entity that ask for it. */
  contents(): Contents[] {
    const { definitions, base, corner = { x: 0, y: 0 } } = this.context;
    const rowOf = (entry: Entry): Contents['instancesData'][number] => {
      const { px, width, height, fieldInstances } = this.instanceOf(entry);
      const listed = fieldInstances.filter((_, at) => entry.def.fieldDefs[at].exportToToc);
      return {
        iids: entry.reference,
        worldX: corner.x + px[0],
        worldY: corner.y + px[1],
        widPx: width,
        heiPx: height,
        fields: Object.fromEntries(listed.map((it) => [it.__identifier, it.__value])),
      };
    };
    const hasOldList = base.project.flags.includes('ExportOldTableOfContentData');
    return definitions.defs.entities
      .filter(({ exportToToc }) => exportToToc)
      .map((def) => {
        const entries = this.entries.filter((entry) => entry.def === def);
        return {
          identifier: def.identifier,
          instances: hasOldList ? entries.map(({ reference }) => reference) : [],
          instancesData: entries.map(rowOf),
        };
      });
  }

  private add(object: LevelObject, layer: EntityLayer): void {
    const { base, levelIid, worldIid, nextIid } = this.context;
    const kind = object.kind || object.name || object.variant?.tileId || 'Object';
    const isAuthors = base.project.defs.entities.some(({ identifier }) => identifier === kind);
    const picture = isAuthors ? undefined : this.pictureOf(object);
    const def = this.defs.get(kind) ?? this.define(kind, object, picture);
    const source = object.variant ? undefined : this.sources.at(object.id - 1);
    const entityIid = source?.defUid === def.uid ? source.iid : nextIid();
    const reference = { entityIid, layerIid: layer.iid, levelIid, worldIid };
    this.references.set(entityIid, reference);
    // What the solver placed is numbered anew, so no property can mean it.
    if (!object.variant) this.references.set(object.id, reference);

    const values = new Map([...extrasOf(object, kind), ...Object.entries(object.properties ?? {})]);
    if (picture && JSON.stringify(picture) !== JSON.stringify(def.tileRect))
      values.set(this.pictureField(def, picture).identifier, { type: 'class', value: picture });
    this.entries.push({ object, layer, def, reference, values });
  }

  private pictureOf({ tile, variant }: LevelObject): LdtkRect | undefined {
    const shown = tile ? this.arts.get(artKey(tile)) : variant;
    return shown && this.context.sheets.rectOf(shown);
  }

  private define(kind: string, { box, shape }: LevelObject, picture?: LdtkRect): EntityDef {
    const { definitions, scale, tileset } = this.context;
    const pivot = shape === 'point' ? 0.5 : 0;
    const def = definitions.addEntity(kind, {
      width: Math.round(box.width * scale.x) || tileset.tileSize.width,
      height: Math.round(box.height * scale.y) || tileset.tileSize.height,
      color: markerColor(kind),
      renderMode: picture ? 'Tile' : (RENDER_MODES[shape ?? ''] ?? 'Rectangle'),
      tileRect: picture ?? null,
      pivotX: pivot,
      pivotY: pivot,
    });
    this.defs.set(kind, def);
    return def;
  }

  /** It has one entity show other art than the rest of its kind. */
  private pictureField({ fieldDefs }: EntityDef, { tilesetUid }: LdtkRect): FieldDef {
    const own = { tilesetUid, editorDisplayMode: 'EntityTile' };
    return (
      fieldDefs.find((field) => field.tilesetUid === tilesetUid) ??
      this.context.definitions.addField('entity tile', 'F_Tile', fieldDefs, own)
    );
  }

  private instanceOf({ object: { box }, layer, def, reference, values }: Entry): EntityInstance {
    const { scale, corner, definitions, pathOf } = this.context;
    const px: LdtkEntity['px'] = [
      Math.round((box.x + def.pivotX * box.width) * scale.x),
      Math.round((box.y + def.pivotY * box.height) * scale.y),
    ];
    const cell = cellOfEntity(px, def, layer.def);
    const place = { cell, grid: layer.grid };
    const context = { defs: definitions.defs, references: this.references, pathOf, place };
    const fieldInstances = [...this.fieldNames.get(def)!].map(([field, name]) =>
      fieldInstance(field, values.get(name), context),
    );
    return {
      __identifier: def.identifier,
      __grid: [cell.x, cell.y],
      __pivot: [def.pivotX, def.pivotY],
      __tags: def.tags,
      __tile: fieldInstances.find((field) => field.__tile)?.__tile ?? def.tileRect ?? null,
      __smartColor: def.color,
      iid: reference.entityIid,
      width: Math.round(box.width * scale.x) || def.width,
      height: Math.round(box.height * scale.y) || def.height,
      defUid: def.uid,
      px,
      fieldInstances,
      ...(corner && { __worldX: corner.x + px[0], __worldY: corner.y + px[1] }),
    };
  }
}

function artKey({ source, id }: NonNullable<LevelObject['tile']>): string {
  return `${id} ${source}`;
}

/** What an entity has no place for but a field. */
function extrasOf(object: LevelObject, kind: string): [string, Property][] {
  const { name, rotation, invisible, shape, points, text } = object;
  const extras: [string, Property | undefined][] = [
    ['name', name === kind ? undefined : name],
    ['rotation', rotation && { type: 'float', value: rotation }],
    ['invisible', invisible],
    [shape ?? 'points', points && JSON.stringify(points)],
    ['text', text?.text],
  ];
  return extras.filter((extra): extra is [string, Property] => !!extra[1]);
}
