/** A level's layers and objects in Tiled's terms. */
import type { Properties } from '../../../document/game-data';
import { EMPTY } from '../../../document/maps/layout';
import type { MapSpec } from '../../../document/model';
import type { Point } from '../../../points';
import { leafLayers } from '../../export/level';
import type { Level, LevelNode, LevelObject } from '../../export/level';
import { NO_TILE } from '../../import/model';
import { artFromAnchor } from '../anchors';
import { toTiledGrid } from '../grids';
import { propertyList, tiledColor, VERSION } from './documents';
import type { TiledLayer, TiledMap, TiledObject, TiledProperty } from './documents';
import type { MapTilesets } from './map-tilesets';

/** Gives the path from the exported file to a `GameFile`, by its id. */
type PathOf = (source: string) => string | undefined;

export class MapWriter {
  /** Every gid that has been written. */
  readonly used = new Set<number>();
  private nextLayerId = 1;

  constructor(
    private readonly map: MapSpec,
    private readonly level: Level,
    private readonly tilesets: MapTilesets,
    private readonly pathOf: PathOf,
  ) {}

  /** Without its tilesets. */
  document(): Omit<TiledMap, 'tilesets'> & Pick<TiledMap, 'layers'> {
    const { map, level } = this;
    const layers = level.layers.map((node) => this.layer(node));
    const lastObjectId = leafLayers(level.layers)
      .flatMap((layer) => (layer.holds === 'objects' ? layer.objects : []))
      .reduce((most, { id }) => Math.max(most, id), 0);
    const { orientation, ...grid } = toTiledGrid(map, level.space);
    return {
      type: 'map',
      version: VERSION,
      class: level.kind,
      orientation,
      renderorder: level.renderOrder ?? 'right-down',
      width: level.width,
      height: level.height,
      ...grid,
      infinite: false,
      backgroundcolor: tiledColor(level.background),
      parallaxoriginx: level.parallaxOrigin?.x,
      parallaxoriginy: level.parallaxOrigin?.y,
      nextlayerid: this.nextLayerId,
      nextobjectid: lastObjectId + 1,
      properties: this.properties({ ...settingsOf(map), ...level.properties }),
      layers,
    };
  }

  private layer(node: LevelNode): TiledLayer {
    const look = {
      id: this.nextLayerId++,
      name: node.name,
      class: node.kind,
      x: 0,
      y: 0,
      opacity: node.opacity ?? 1,
      visible: !node.invisible,
      locked: node.locked || undefined,
      offsetx: node.offset?.x,
      offsety: node.offset?.y,
      parallaxx: node.parallax?.x,
      parallaxy: node.parallax?.y,
      tintcolor: tiledColor(node.tint),
      properties: this.properties(node.properties),
    };
    switch (node.holds) {
      case 'layers':
        return { type: 'group', ...look, layers: node.layers.map((it) => this.layer(it)) };
      case 'tiles': {
        const { width, height } = this.level;
        const { gids } = this.tilesets;
        for (const variant of new Set(node.cells))
          if (variant !== EMPTY) this.used.add(gids[variant]);
        const data = Array.from(node.cells, (it) => (it === EMPTY ? NO_TILE : gids[it]));
        return { type: 'tilelayer', ...look, width, height, data };
      }
      case 'objects':
        return {
          type: 'objectgroup',
          ...look,
          color: tiledColor(node.color),
          draworder: node.drawOrder ?? 'topdown',
          objects: node.objects.map((it) => this.object(it)),
        };
      case 'image':
        return {
          type: 'imagelayer',
          ...look,
          image: (node.image && this.pathOf(node.image.id)) ?? '',
          transparentcolor: node.key?.slice(0, 7),
          repeatx: node.repeatX,
          repeaty: node.repeatY,
        };
    }
  }

  private object(object: LevelObject): TiledObject {
    const { id, name = '', kind = '', box, rotation = 0, shape, points = [], tile } = object;
    const { tilesets } = this;
    const plainGid = object.isPlainTile ? tilesets.gids[object.variant!.index] : NO_TILE;
    const gid = tile ? tilesets.gidOf(tile) : plainGid;
    this.used.add(gid);
    const { x, y } = gid === NO_TILE ? box : this.anchorOf(object, gid);
    return {
      id,
      template: object.template === undefined ? undefined : this.pathOf(object.template),
      name,
      type: kind,
      gid: gid || undefined,
      x: tidy(x),
      y: tidy(y),
      width: box.width,
      height: box.height,
      rotation,
      visible: !object.invisible,
      properties: this.properties(object.properties),
      text: object.text,
      ...(shape && { [shape]: shape.startsWith('poly') ? points : true }),
    };
  }

  private anchorOf({ box, rotation }: LevelObject, gid: number): Point {
    const { space } = this.level;
    const art = artFromAnchor(this.map, space, box, this.tilesets.anchoringOf(gid));
    return space.anchorOfArt(box, art, rotation);
  }

  private properties(properties: Properties | undefined): TiledProperty[] | undefined {
    return propertyList(properties, this.pathOf);
  }
}

/** A game's level gets only those that say something. Tiled's whole numbers are too short for a seed. */
function settingsOf({ game, layers, seed, wrap }: MapSpec): Properties {
  const isGenerated = !game || layers.some(({ kept }) => !kept);
  return {
    ...(isGenerated && { seed: String(seed) }),
    ...((!game || wrap !== 'none') && { wrap }),
  };
}

/** Without the last digits that sums and rotations leave. */
function tidy(value: number): number {
  return Number(value.toFixed(9));
}
