/** The bundled tilesets, by what people make. `npm run gallery` draws their pictures. */

export interface GalleryEntry {
  /** Names its file in tilesets/, and its picture. */
  readonly id: string;
  readonly name: string;
  /** What it is, and what to try. */
  readonly text: string;
}

export interface GalleryGroup {
  readonly title: string;
  readonly entries: readonly GalleryEntry[];
}

function group(title: string, ...rows: [id: string, name: string, text: string][]): GalleryGroup {
  return { title, entries: rows.map(([id, name, text]) => ({ id, name, text })) };
}

/** The groups fill rows of six. */
export const GALLERY: readonly GalleryGroup[] = [
  group(
    'Overworlds',
    ['overworld', 'Overworld', 'A kingdom in seven layers. Pan across its endless second map.'],
    ['realm', 'Realm', 'Hexagons, with rivers that reach the sea. Reroll one layer alone.'],
    ['islands', 'Islands', 'Coasts that flow from tile to tile. Paint an island of your own.'],
    ['rivers', 'Roads and rivers', 'A road that must find a bridge. Move its entrance or exit.'],
  ),
  group(
    '3D',
    ['harbour', 'Harbour', 'A town on an irregular mesh. Click to build, and the roofs follow.'],
    [
      'lighthouse',
      'Lighthouse',
      'A voxel island with stairs to each terrace. Reroll, and orbit it.',
    ],
  ),
  group(
    'Dungeons',
    ['dungeon', 'Dungeon', 'Rooms and corridors with a way through. Paint a room of your own.'],
    ['vault', 'Vault', 'A key, a gate and a boss. Reroll: every seed can be won.'],
    ['crypt', 'Crypt', 'Halls learned from a small picture. Draw on the sample.'],
  ),
  group(
    'Towns',
    ['hamlet', 'Hamlet', 'Isometric, with a path to every door. Hide its layers one by one.'],
    ['old-town', 'Old town', 'Square tiles on an irregular mesh. Ask for another mesh.'],
    ['village', 'Village', 'Lanes and houses learned from a picture. Draw on the sample.'],
  ),
  group(
    'Side views',
    ['cliffs', 'Cliffs', 'A platformer with every ledge in reach. Change the jump.'],
    ['garden', 'Garden', 'Plants learned from a picture. Draw a flower on the sample.'],
  ),
  group(
    'Small sets to learn from',
    ['primer', 'Primer', 'Four tiles and two sockets. Double-click one, and change its weight.'],
    [
      'pipes',
      'Pipes',
      'Two metals that join at a reducer. Delete it, and be told what is missing.',
    ],
  ),
];
