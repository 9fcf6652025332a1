/** Entities as objects, and fields as properties. */
import type {
  GameObject,
  GameTile,
  PlainValue,
  Properties,
  TypedValue,
} from '../../../document/game-data';
import type { Point } from '../../../points';
import { isObject } from '../../text/json';
import { byUid, cellOfEntity, entitiesOf } from '../project';
import type { LayerDef, LdtkEntity, LdtkField, LdtkLevel, LdtkProject, LdtkRect } from '../schema';

export class EntityReader {
  /** By iid. */
  private readonly ids: ReadonlyMap<unknown, number>;

  constructor(
    private readonly project: LdtkProject,
    level: LdtkLevel,
    private readonly artOf: (rect: LdtkRect) => GameTile | undefined,
  ) {
    this.ids = new Map(entitiesOf(level).map(({ iid }, at) => [iid, at + 1]));
  }

  objectsOf(entities: readonly LdtkEntity[], layer: LayerDef): GameObject[] {
    return entities.flatMap(({ iid, defUid, px, width, height, __tile, fieldInstances }) => {
      const def = byUid(this.project.defs.entities, defUid);
      if (!def) return [];
      return {
        id: this.ids.get(iid),
        kind: def.identifier,
        box: { x: px[0] - def.pivotX * width, y: px[1] - def.pivotY * height, width, height },
        tile: __tile ? this.artOf(__tile) : undefined,
        properties: this.propertiesOf(fieldInstances, cellOfEntity(px, def, layer)),
      };
    });
  }

  /** Points are counted from `cell`, so that they move with their entity. */
  propertiesOf(fields: readonly LdtkField[], cell: Point = { x: 0, y: 0 }): Properties | undefined {
    const entries = fields.flatMap(({ __identifier: name, __type: type, __value: value }) => {
      const itemType = /^Array<(.*)>$/.exec(type)?.[1];
      const property =
        itemType && Array.isArray(value)
          ? { type: 'list', value: value.map((it) => this.valueOf(itemType, it, cell) ?? null) }
          : this.valueOf(type, value, cell);
      return property === undefined ? [] : [[name, property] as const];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  private valueOf(type: string, value: unknown, cell: Point): PlainValue | TypedValue | undefined {
    if (value === null || value === undefined) return undefined;
    const members = isObject(value) ? value : {};
    switch (type) {
      case 'Float':
        return { type: 'float', value };
      case 'Color':
        return { type: 'color', value };
      case 'FilePath':
        return { type: 'file', value };
      case 'EntityRef':
        return { type: 'object', value: this.ids.get(members.entityIid) ?? 0 };
      case 'Point': {
        const point = { x: Number(members.cx) - cell.x, y: Number(members.cy) - cell.y };
        return { type: 'class', customType: type, value: point };
      }
      case 'Tile':
        return { type: 'class', customType: type, value: members };
      default:
        return typeof value === 'object' ? JSON.stringify(value) : (value as PlainValue);
    }
  }
}
