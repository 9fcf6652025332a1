/** Finds the Wang set whose tiles fit together just as the sockets do. */
import { turnsBySixths } from '../../../document/game/game-turns';
import type { Tileset } from '../../../document/model';
import { isBig } from '../../../document/tiles/footprint';
import { cellTypeOf } from '../../../grid/grids';
import type { Atlas } from '../../export/atlas';
import { withNames } from '../../export/omissions';
import { findTerrains } from '../../export/terrains';
import { WALKABLE_PROPERTY } from '../read/schema';
import type { TiledWangSet } from './documents';

const MOST_COLORS = 254;
const UNUSED = 0;
const WALKABLE = { name: WALKABLE_PROPERTY, type: 'bool', value: true } as const;

/** The atlas must hold every variant. */
export function findWangSet(
  tileset: Tileset,
  atlasCells: Atlas['cells'],
): { wangSet?: TiledWangSet; omissions: string[] } {
  const none = (reason: string): string => `There is no Wang set, since ${reason}`;
  if (tileset.patterns) return { omissions: [`${none('patterns, not sockets, rule this set')}.`] };
  if (turnsBySixths(cellTypeOf(tileset)))
    return { omissions: [`${none('Tiled labels four sides, and hexagons have six')}.`] };

  const { type, terrains, labels, plugs } = findTerrains(tileset, atlasCells.values());
  if (labels.size === 0) return { omissions: [`${none('no tile is marked all round')}.`] };
  if (plugs.length > 0)
    return { omissions: withNames(none('a Wang colour fits just itself, unlike'), plugs) };
  if (terrains.length > MOST_COLORS) {
    return {
      omissions: [`${none(`it needs ${terrains.length} colours, and Tiled has ${MOST_COLORS}`)}.`],
    };
  }

  const unmarked = [...atlasCells.values()].filter((it) => !it.part && !labels.has(it));
  return {
    wangSet: {
      name: tileset.name,
      type,
      tile: -1,
      colors: terrains.map(({ name, color, walkable }) => ({
        name,
        color,
        tile: -1,
        probability: 1,
        ...(walkable && { properties: [WALKABLE] }),
      })),
      wangtiles: [...atlasCells].flatMap(([tileid, variant]) => {
        const wangid = labels.get(variant)?.map((it) => (it === undefined ? UNUSED : it + 1));
        return wangid ? { tileid, wangid } : [];
      }),
    },
    omissions: [
      ...withNames('The Wang set leaves out tiles with an unmarked edge', [
        ...new Set(unmarked.map(({ tileId }) => tileId)),
      ]),
      ...withNames(
        'The Wang set leaves out big tiles',
        tileset.tiles.filter(isBig).map(({ id }) => id),
      ),
    ],
  };
}
