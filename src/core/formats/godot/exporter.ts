/** Writes a map as a Godot 4 scene: a TileMapLayer for each layer of tiles, and nodes for objects. */
import { withValuesOf } from '../../document/game-data';
import type { Properties } from '../../document/game-data';
import type { MapSpec, Tileset } from '../../document/model';
import { Variants } from '../../document/tiles/variants';
import { SQUARE } from '../../grid/square/square-cell';
import { pointAt } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { cornersOf, ellipseIn, rotated } from '../../polygons';
import { uniqueNamer } from '../../words';
import type { ExportPlan, ExportTarget, FilledMap, MapExporter } from '../export/exporter';
import { referenceTo } from '../export/game-files';
import type { GameFiles } from '../export/game-files';
import { REGULAR_GRIDS } from '../export/grid-support';
import { levelOf } from '../export/level';
import type { Level, LevelNode, LevelObject } from '../export/level';
import { GodotLayout } from './layout';
import { call, color, listCall, metadata, points, section, text } from './text-scene';
import type { Fields } from './text-scene';
import { GodotTileSet, TILE_SET } from './tile-set';

/** Godot drops comments when it saves, so a scene that it has saved is no longer taken for ours. */
const COMMENT = '; Exported by Tilewright';

export const GODOT_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Godot 4 scene',
  extension: '.tscn',
  options: [],
  grids: REGULAR_GRIDS,
  plan: planScene,
};

function planScene(
  tileset: Tileset,
  { name, files }: ExportTarget,
  map: MapSpec,
): ExportPlan<FilledMap> {
  const layout = new GodotLayout(tileset, map);
  const variants = new Variants(tileset);
  const tileSet = new GodotTileSet(tileset, variants, name, layout);
  return {
    omissions: layout.omissions,
    sides: tileSet.sides,
    signature: new RegExp(`^${COMMENT}$`, 'm'),
    contents(filled) {
      const level = levelOf(tileset, variants, filled);
      const scene = new Scene({ tileset, variants, tileSet, level, layout, files }, filled.map);
      return [
        `[gd_scene format=3]\n${COMMENT}\n`,
        ...scene.images,
        ...tileSet.sections(),
        ...scene.nodes,
      ].join('\n');
    },
  };
}

interface SceneContext {
  readonly tileset: Tileset;
  readonly variants: Variants;
  readonly tileSet: GodotTileSet;
  readonly level: Level;
  readonly layout: GodotLayout;
  readonly files?: GameFiles;
}

/** Adds a node, and gives the way to add its children. */
type Parent = (name: string, type: string, fields: Fields, group?: string) => Parent;

class Scene {
  readonly images: string[] = [];
  readonly nodes: string[] = [];

  constructor(
    private readonly context: SceneContext,
    { id, seed }: MapSpec,
  ) {
    const fields: Fields = [
      ['texture_filter', '1'],
      ...this.metadata({ seed, ...context.level.properties }),
    ];
    this.nodes.push(
      section(
        'node',
        [
          ['name', text(nodeName(id))],
          ['type', text('Node2D')],
        ],
        fields,
      ),
    );
    const root = this.parentAt('.');
    for (const layer of context.level.layers) this.addLayer(root, layer);
  }

  private parentAt(path: string): Parent {
    const unique = uniqueNamer();
    return (wanted, type, fields, group) => {
      const name = unique(nodeName(wanted));
      const groups = group ? `[${text(group)}]` : undefined;
      this.nodes.push(
        section(
          'node',
          [
            ['name', text(name)],
            ['type', text(type)],
            ['parent', text(path)],
            ['groups', groups],
          ],
          fields,
        ),
      );
      return this.parentAt(path === '.' ? name : `${path}/${name}`);
    };
  }

  /** A file's path is written from the scene's folder. */
  private metadata(properties?: Properties): Fields {
    const { tileset, files } = this.context;
    const rebased = withValuesOf({ properties }, 'file', (it) => {
      const file = tileset.sources?.find(({ id }) => id === it.source);
      return file ? { ...it, value: referenceTo(file, files) } : it;
    });
    return metadata(rebased.properties);
  }

  private addLayer(parent: Parent, layer: LevelNode): void {
    const { name, invisible, tint, opacity, offset, parallax, kind, properties } = layer;
    const { layout } = this.context;
    const look: Fields = [
      ['visible', invisible ? 'false' : undefined],
      ['modulate', tint || opacity !== undefined ? color(tint ?? '#ffffff', opacity) : undefined],
      ['position', offset && vector(layout.scaled(offset))],
    ];
    const under = parallax
      ? parent(`${name} parallax`, 'Parallax2D', [['scroll_scale', vector(parallax)]])
      : parent;
    const add = (type: string, fields: Fields = []): Parent =>
      under(name, type, [...look, ...fields, ...this.metadata(properties)], kind);
    if (layer.holds === 'layers') {
      const group = add('Node2D');
      for (const member of layer.layers) this.addLayer(group, member);
    } else if (layer.holds === 'objects') {
      const group = add('Node2D', [['y_sort_enabled', layer.drawOrder ? undefined : 'true']]);
      for (const object of layer.objects) this.addObject(group, object);
    } else if (layer.holds === 'tiles') {
      add('TileMapLayer', [
        // Only squares never overlap.
        ['y_sort_enabled', layout.cellType.fillsBox ? undefined : 'true'],
        ['tile_map_data', this.cellData(layer.cells)],
        ['tile_set', TILE_SET],
      ]);
    } else if (layer.image) {
      const id = text(`image_${this.images.length}`);
      const path = text(referenceTo(layer.image, this.context.files));
      this.images.push(
        section('ext_resource', [
          ['type', text('Texture2D')],
          ['path', path],
          ['id', id],
        ]),
      );
      add('Sprite2D', [
        ['texture', call('ExtResource', id)],
        ['centered', 'false'],
      ]);
    }
  }

  /** A version, and then for each cell: x, y, source, the atlas's x and y, and the alternative. */
  private cellData(cells: Int32Array): string {
    const { level, tileSet } = this.context;
    const words = [0];
    cells.forEach((variant, cell) => {
      const [place, { x, y }] = [tileSet.places[variant], pointAt(level, cell)];
      if (place) words.push(x, y, place.source, place.x, place.y, 0);
    });
    return listCall(
      'PackedByteArray',
      words.flatMap((word) => [word & 255, word >> 8]),
    );
  }

  private addObject(parent: Parent, object: LevelObject): void {
    const { name, kind, box, rotation, invisible, shape, marker, properties, text: words } = object;
    const { layout } = this.context;
    const { space } = layout;
    const add = (type: string, place: Point, fields: Fields = []): Parent =>
      parent(
        name || kind || 'Object',
        type,
        [
          ['visible', invisible ? 'false' : undefined],
          ['position', vector(layout.inScene(place))],
          ['rotation', rotation ? String((rotation * Math.PI) / 180) : undefined],
          ...fields,
          ...this.metadata({ ...(words && { text: words.text }), ...properties }),
        ],
        kind,
      );
    const region = this.regionOf(object);
    const corner = space.toPicture(box);
    const middle = space.toPicture({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    if (region) {
      const turn = object.tile?.orientation ?? 0;
      const isUpsideDown = turn === 2 || turn === 6;
      const size = layout.scaled({ x: box.width, y: box.height });
      // It is placed by its bottom left, so that what stands lower is drawn in front.
      const arm = rotated({ x: 0, y: box.height }, rotation ?? 0, space.cornerOfArt(box, rotation));
      add('Sprite2D', arm, [
        ['scale', call('Vector2', size.x / region.width, size.y / region.height)],
        ['texture', GodotTileSet.textureOf(0)],
        ['centered', 'false'],
        ['offset', call('Vector2', 0, -region.height)],
        ['flip_h', SQUARE.isMirrored(turn) !== isUpsideDown ? 'true' : undefined],
        ['flip_v', isUpsideDown ? 'true' : undefined],
        ['region_enabled', 'true'],
        ['region_rect', call('Rect2', region.x, region.y, region.width, region.height)],
      ]);
    } else if (marker || (!object.points && box.width * box.height === 0)) add('Marker2D', middle);
    else {
      const whole = { ...box, x: 0, y: 0 };
      const outline = (
        object.points ?? (shape === 'ellipse' ? ellipseIn(whole) : cornersOf(whole))
      ).map((arm) => layout.scaled(space.armInPicture(arm)));
      if (shape === 'polyline')
        add('Line2D', corner, [
          ['points', points(outline)],
          ['width', '0.0'],
        ]);
      else add('Area2D', corner)('Shape', 'CollisionPolygon2D', [['polygon', points(outline)]]);
    }
  }

  /** Of its picture in the atlas. That lies at the bottom left of the tile that holds it. */
  private regionOf({ tile: art, variant, isPlainTile }: LevelObject): Rect | undefined {
    const { tileset, variants, tileSet } = this.context;
    const holder =
      art &&
      tileset.tiles.find(
        ({ object, image }) =>
          image && object?.tile?.source === art.source && object.tile.id === art.id,
      );
    const shown = holder ? variants.find(holder.id, 0) : isPlainTile && variant;
    const placing = shown && tileSet.atlas.placings[shown.index];
    if (!placing) return undefined;
    const [{ x, y }, { width, height }] = [
      pointAt(tileSet.atlas.grid, placing.cell),
      tileset.tileSize,
    ];
    if (!holder) return { x: x * width, y: y * height, width, height };
    const fit = (side: keyof Size): number =>
      Math.min(holder.image![side], holder.object!.box[side]);
    return {
      x: x * width,
      y: y * height + holder.image!.height - fit('height'),
      width: fit('width'),
      height: fit('height'),
    };
  }
}

function vector({ x, y }: Point): string {
  return call('Vector2', x, y);
}

/** These characters have a meaning in a node's path. */
function nodeName(wanted: string): string {
  return wanted.replace(/[.:@/"%]/g, '_') || '_';
}
