/** Each map that is read numbers the game's files for itself, and a tileset has one list of them. */
import type { GameFile, GameObject, LayerLook, Properties } from '../../document/game-data';
import { freeId } from '../../edits/update';
import type { ImportedMap } from './model';

export function withSharedSources(
  maps: readonly ImportedMap[],
  known: readonly GameFile[],
): { maps: ImportedMap[]; sources: GameFile[] } {
  const sources = [...known];
  const keyOf = ({ path, reference, tileset }: GameFile): string =>
    JSON.stringify([path, reference, tileset]);
  const byKey = new Map(known.map((file) => [keyOf(file), file]));
  const shared = (file: GameFile): GameFile => {
    if (!byKey.has(keyOf(file))) {
      sources.push({ ...file, id: freeId(file.id, sources) });
      byKey.set(keyOf(file), sources.at(-1)!);
    }
    return byKey.get(keyOf(file))!;
  };
  return {
    maps: maps.map((map) => {
      const files = new Map(map.sources.map((file) => [file.id, shared(file)]));
      return { ...renamed(map, (id) => files.get(id)!.id), sources: [...files.values()] };
    }),
    sources,
  };
}

function renamed(map: ImportedMap, rename: (id: string) => string): ImportedMap {
  const inProperties = (properties?: Properties): Properties | undefined =>
    properties &&
    Object.fromEntries(
      Object.entries(properties).map(([name, it]): [string, Properties[string]] => {
        if (typeof it !== 'object') return [name, it];
        const value = it.type === 'class' ? inProperties(it.value as Properties) : it.value;
        return [name, { ...it, value, source: it.source && rename(it.source) }];
      }),
    );
  const withProperties = <Owner extends Pick<LayerLook, 'properties'>>(owner: Owner): Owner => ({
    ...owner,
    properties: inProperties(owner.properties),
  });
  const inObject = (object: GameObject): GameObject => ({
    ...withProperties(object),
    tile: object.tile && { ...object.tile, source: rename(object.tile.source) },
    template: object.template && rename(object.template),
  });
  return {
    ...map,
    tilesets: map.tilesets.map((set) => ({ ...set, source: set.source && rename(set.source) })),
    layers: map.layers.map(({ game, ...layer }) => ({
      ...layer,
      game: {
        ...withProperties(game),
        image: game.image && rename(game.image),
        objects: game.objects?.map(inObject),
      },
    })),
    markers: map.markers.map((it) => ({
      ...withProperties(it),
      object: it.object && inObject(it.object),
    })),
    game: {
      ...withProperties(map.game),
      groups: map.game.groups?.map(withProperties),
      tilesets: map.game.tilesets?.map((it) => ({ ...it, source: rename(it.source) })),
    },
  };
}
