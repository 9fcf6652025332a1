import { resolve } from 'node:path';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { digestTileset } from '../../src/core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { clipped } from '../../src/core/document/areas';
import { DEFAULT_PATTERNS, newMap } from '../../src/core/document/defaults';
import { allLayers } from '../../src/core/document/layers';
import { blankExample, exampleOfLayout } from '../../src/core/document/maps/examples';
import { layoutOn } from '../../src/core/document/maps/layout';
import { MARKER_KINDS } from '../../src/core/document/model';
import { artSizeOf } from '../../src/core/document/tiles/footprint-art';
import { walkableSegments } from '../../src/core/document/tiles/passages';
import { Variants } from '../../src/core/document/tiles/variants';
import * as examples from '../../src/core/edits/examples';
import * as areas from '../../src/core/edits/maps/areas';
import { kept, released, rerolled, resizedInPlace } from '../../src/core/edits/maps/base';
import { carryOver } from '../../src/core/edits/maps/carry-over';
import { changeCount, withCount, withoutCount } from '../../src/core/edits/maps/maps';
import * as maps from '../../src/core/edits/maps/maps';
import { saveStamp } from '../../src/core/edits/maps/saved-stamps';
import { withoutSeams, withSeams } from '../../src/core/edits/maps/seams';
import { orientStamp, stamped, stampOf } from '../../src/core/edits/maps/stamps';
import { withMesh, withPointMoved, withStagger, withWrap } from '../../src/core/edits/maps/tiling';
import * as zones from '../../src/core/edits/maps/zones';
import { changePatterns, weighPatterns } from '../../src/core/edits/patterns';
import { addRule, clearException, deleteRule, toggleException } from '../../src/core/edits/rules';
import * as subsets from '../../src/core/edits/subsets';
import {
  ArtEditor,
  dropOwnArt,
  giveOwnArt,
  replaceColor,
  setTileSize,
  unlink,
} from '../../src/core/edits/tiles/art';
import { paintEdgeParts, paintSegments, setSegmentCount } from '../../src/core/edits/tiles/edges';
import { resizeTile, setHole } from '../../src/core/edits/tiles/footprints';
import { joinTiles } from '../../src/core/edits/tiles/join';
import { markingsOf, pasteMarkings } from '../../src/core/edits/tiles/markings';
import { addMissingTile } from '../../src/core/edits/tiles/missing-tile';
import * as passages from '../../src/core/edits/tiles/passages';
import { withoutUnusedSockets } from '../../src/core/edits/tiles/sockets';
import * as sockets from '../../src/core/edits/tiles/sockets';
import { splitTile } from '../../src/core/edits/tiles/split';
import * as tiles from '../../src/core/edits/tiles/tiles';
import { updateLayer, updateMap, updateTile } from '../../src/core/edits/update';
import { addImages } from '../../src/core/formats/sheet/add-images';
import { linkSheet } from '../../src/core/formats/sheet/link';
import { reloadSheet } from '../../src/core/formats/sheet/reload';
import { WRAPS } from '../../src/core/grid/grid';
import { cellTypeOf, gridOf, kindOf } from '../../src/core/grid/grids';
import { analyzeArt } from '../../src/core/inference/analyze-art';
import { hasArt, proposeSockets, suggestedOptions } from '../../src/core/inference/infer';
import { mergeTiles } from '../../src/core/inference/merge';
import { analyzeExamples, toggleBadPair } from '../../src/core/learn/analyze-examples';
import { applyLearning, DEFAULT_LEARN_OPTIONS } from '../../src/core/learn/apply-learning';
import { withSocketsDisabled } from '../../src/core/learn/disable-sockets';
import * as sample from '../../src/core/learn/picture-edits';
import { rasterFrom } from '../../src/core/pixels/raster';
import { reweighed, untuned } from '../../src/core/stats/reweigh';
import { addTemplate } from '../../src/core/templates/add-template';
import { TEMPLATES } from '../../src/core/templates/bitmasks';
import { STOCK_TERRAINS } from '../../src/core/templates/terrain';
import { layerEditsOf } from './layer-edits';

const NAMES = ['a', 'b', 'door', 'c d', 'é"\\', '__proto__', '1', '', 'x@1'];
const COLORS = [0, 0xff000061, 0xff000062, 0x80102030];

/** By what they need: the edits that the editor could offer on `set`. `pick` chooses their arguments. */
export function editsOf(set, pick) {
  const cellType = cellTypeOf(set);
  const [name, side, map] = [pick(NAMES), pick(cellType.sides), pick(allLayers(set))];
  const [chosen, socket] = [pick(set.tiles), pick(set.sockets)];
  const variants = new Variants(set).names;
  const point = { x: pick([-1, 0, 1, 2, 3]), y: pick(map.mesh ? [0] : [0, 1, 2]) };
  const size = { width: pick([1, 2, 4]), height: pick([2, 4]) };
  const inMap = (change) => () => updateLayer(set, map, change);
  const [area, zone] = [[{ ...point, ...size }], pick(map.zones)];
  const layoutOf = (shape) => {
    const choices = [-1, ...variants.keys()];
    const cells = new Int32Array(shape.width * shape.height).map(() => pick(choices));
    return layoutOn(shape, variants, cells);
  };
  const stampOver = (old) => {
    const stamp = stampOf(layoutOf(old), area);
    return stamp
      ? stamped(
          new Variants(set),
          old,
          orientStamp(new Variants(set), stamp, pick([0, 1, 4])),
          point,
        )
      : old;
  };
  const image = (size) => rasterFrom(size, () => pick(COLORS));
  const sheet = () => ({ image: image({ ...set.tileSize, width: 2 * set.tileSize.width }) });
  const grid = { tileSize: set.tileSize, margin: 0, spacing: 0 };
  const [link, subset] = [pick(set.links ?? []), pick(set.subsets ?? [])];
  const [orientation, places] = [
    pick([0, 1, 4]),
    [side, pick(cellType.sides)].map((side) => ({ side, index: 0 })),
  ];
  const always = [
    () => ({ ...set, name, palette: ['#102030'] }),
    () => tiles.setSheetColumns(set, pick([1, 3, undefined])),
    () => replaceColor(set, pick(COLORS), pick(COLORS)),
    () => addImages(set, [{ name: 'image', image: image(set.tileSize) }]),
    () => linkSheet(set, { path: resolve('sheet.png'), sheet: sheet(), grid }),
    () => link && reloadSheet(set, link, { ...sheet(), grid }, pick([true, false])).tileset,
    () => link && unlink(set, link),
    () => {
      const [ground, top] = STOCK_TERRAINS;
      return addTemplate(set, {
        template: TEMPLATES[0],
        isShort: true,
        isRough: false,
        ground,
        top,
      });
    },
    () =>
      addMissingTile(
        set,
        cellType.bySide(() => ({ edge: [socket?.id ?? null] })),
      ),
    () => {
      const fix = pick(checkTileset(digestTileset(set)).flatMap(({ fixes }) => fixes));
      return fix && applyFix(set, fix);
    },
    () => subsets.addSubset(set, map, (id) => id !== chosen?.id),
    () => subsets.chooseSubset(set, map, subset?.id),
    () => subset && subsets.renameSubset(set, subset.id, name),
    () => subset && subsets.deleteSubset(set, subset.id),
    () => changePatterns(set, { ground: pick([true, false]), n: pick([2, 3]) }),
    () => untuned(set),
    inMap((old) => kept(old, layoutOf(old))),
    inMap((old) => (old.kept ? released(old) : old)),
    inMap((old) => maps.withoutPresets(old, old.presets.slice(0, 1))),
    inMap((old) => maps.withoutMarkers(old, old.markers.slice(0, 1))),
    inMap((old) => withCount(old, { tag: 'solid', max: 2 })),
    inMap((old) => (old.counts[0] ? changeCount(old, 0, { min: pick([0, 9]) }) : old)),
    inMap((old) => withoutCount(old, 0)),
    () => tiles.addTile(set, name),
    () => sockets.addSocket(set, name),
    () => deleteRule(set, pick(set.rules)),
    () => setTileSize(set, size),
    () => maps.addMap(set, newMap({ ...size, id: name })),
    () => {
      const stamp = stampOf(layoutOf(map), [{ x: 0, y: 0, width: 3, height: 2 }]);
      return stamp && saveStamp(set, name, stamp);
    },
    () => maps.renameMap(set, map.id, name),
    () => maps.deleteMap(set, map.id),
    () => updateMap(set, map.id, (old) => maps.resized(old, size)),
    inMap((old) => maps.withBorder(old, [pick(gridOf(old).borders)], socket?.id)),
    inMap((old) => maps.withMarker(old, pick(MARKER_KINDS), point)),
    () => updateMap(set, map.id, (old) => withWrap(old, pick(WRAPS))),
    () => updateMap(set, map.id, (old) => withStagger(old, pick(kindOf(set).staggers))),
    () => updateMap(set, map.id, (old) => resizedInPlace(old, { width: 5, height: pick([3, 6]) })),
    () => withMesh(set, map.id, pick([undefined, { rings: 1, seed: point.x }])).tileset,
    () => updateMap(set, map.id, (old) => withPointMoved(old, pick([0, 5]), point)),
    () => updateMap(set, map.id, (old) => maps.reseeded(old, point.x)),
    inMap((old) => rerolled(old, layoutOf(old), clipped(area, old))),
    inMap((old) => areas.pinned(old, layoutOf(old), area)),
    inMap((old) => pick([areas.unpinned, areas.erased, areas.masked, areas.unmasked])(old, area)),
    inMap(stampOver),
    inMap((old) => withoutSeams(old, [pick(old.seams) ?? { ...point, side }])),
    inMap((old) => zones.addZone(old, name)),
  ];
  const withSocket = [
    () => sockets.changeSocket(set, socket.id, { walkable: !socket.walkable }),
    () => sockets.renameSocket(set, socket.id, name),
    () => sockets.deleteSocket(set, socket.id),
    () => sockets.setSocketsFit(set, socket, pick(set.sockets), pick([true, false])),
    inMap((old) => withSeams(old, [{ ...point, side }], socket.id)),
  ];
  const target = { from: pick(variants), side, to: pick(variants), exact: pick([true, false]) };
  const withTile = [
    () => tiles.setTags(set, chosen.id, [name]),
    () => new ArtEditor(set, chosen, 0, pick([true, false])).redrawn(image(artSizeOf(set, chosen))),
    () => giveOwnArt(set, chosen.id, orientation),
    () => dropOwnArt(set, chosen.id, orientation),
    () =>
      updateTile(set, chosen.id, (old) =>
        paintEdgeParts(old, [{ side, index: 1, count: 3 }], socket?.id ?? null),
      ),
    ...[passages.joinSegments, passages.splitSegments, passages.closeSegments].map((edit) => () => {
      const walkable = (tile) => walkableSegments(cellType, tile, set.sockets);
      const tile = [chosen, ...set.tiles].find((it) => walkable(it).length > 1) ?? chosen;
      const parted = passages.splitSegments(set, tile.id, walkable(tile).slice(0, 1));
      return edit(parted, tile.id, [...places, ...walkable(tile).slice(0, 2)]);
    }),
    () => passages.resetPassages(set, [chosen.id]),
    () => pasteMarkings(set, [chosen.id], markingsOf(set, pick(set.tiles))),
    () => toggleException(set, target),
    () => clearException(toggleException(set, target), target),
    () => subsets.switchTiles(set, map, [chosen.id], pick(['on', 'off'])),
    () => weighPatterns(set, [Array(4).fill(chosen.id)], pick([0, 5, undefined])),
    () => reweighed(set, [{ tile: chosen.id, factor: 0.5 }]),
    () => withoutUnusedSockets(tiles.deleteTile(set, chosen.id), set),
    () => {
      const { id, symmetry, orientations } = chosen;
      const twice = tiles.duplicateTile(set, chosen, 'twin');
      return mergeTiles(twice, {
        id,
        symmetry,
        orientations,
        copies: [{ id: 'twin', orientation: 0 }],
      });
    },
    () => {
      const analysis = analyzeArt({ ...set, tiles: set.tiles.filter((it) => hasArt(set, it)) });
      return proposeSockets(set, analysis, suggestedOptions(set, analysis)).tileset;
    },
    () => {
      const sight = { layouts: new Map([[map, layoutOf(map)]]), watched: map };
      return carryOver(set, toggleException(set, target), sight);
    },
    () => resizeTile(set, chosen.id, { width: pick([1, 2, 3]), height: pick([1, 2]) }).tileset,
    () => joinTiles(set, [chosen.id, pick(set.tiles).id], name).tileset,
    () => {
      const big = resizeTile(set, chosen.id, { width: 2, height: 2 }).tileset;
      const holed = setHole(big, chosen.id, { x: pick([0, 1]), y: 0 }, true).tileset;
      return pick([holed, splitTile(holed, chosen.id).tileset]);
    },
    () => tiles.renameTile(set, chosen.id, name),
    () => tiles.duplicateTile(set, chosen, name),
    () => tiles.deleteTile(set, chosen.id),
    () => tiles.moveTile(set, chosen.id, point.x),
    () => tiles.setWeight(set, chosen.id, pick([0, 0.1, 1, 1e12])),
    () =>
      tiles.reshapeTiles(set, [chosen.id], { symmetry: pick(Object.keys(cellType.symmetries)) }),
    () =>
      tiles.reshapeTiles(set, [chosen.id], {
        orientations: pick(Object.keys(cellType.orientationSets)),
      }),
    () => setSegmentCount(set, chosen.id, [side], pick([1, 2, 3, 5])),
    () => paintSegments(set, chosen.id, [{ side, index: 0 }], socket?.id ?? null),
    () => addRule(set, { kind: 'ban', from: chosen.id, side, to: pick(variants), exact: false }),
    inMap((old) => maps.withPresets(old, [point], pick(variants))),
    inMap((old) => areas.painted(old, area, { tiles: [chosen.id, pick(variants)] })),
  ];
  const withZone = [
    inMap((old) => zones.renameZone(old, zone.id, name)),
    inMap((old) => zones.deleteZone(old, zone.id)),
    inMap((old) => zones.withZoneOver(old, zone.id, area)),
    inMap((old) => zones.withoutZones(old, area)),
    inMap((old) => zones.setZoneSubset(old, zone.id, pick(set.subsets ?? [])?.id)),
    inMap((old) => zones.setZoneWeight(old, zone.id, chosen.id, pick([0, 2, undefined]))),
    () => zones.addZoneSubset(set, map, zone.id, [chosen.id]),
  ];
  const example = pick(set.examples ?? []);
  const weights = [{ cells: ['a', 'a', 'b@2', 'a'], weight: 0 }];
  const learning = [
    () => examples.addExample(set, blankExample(name, size)),
    () => examples.addExample(set, exampleOfLayout(name, layoutOf(map), area)),
    () => examples.withPatterns(set, { ...DEFAULT_PATTERNS, ...set.patterns, n: 2, weights }),
    () => examples.withoutPatterns(set),
    () => withSocketsDisabled(set),
  ];
  const withExample = [
    () => examples.renameExample(set, example.id, name),
    () => examples.resizeExample(set, example.id, size),
    () => examples.deleteExample(set, example.id),
    () => examples.paintExample(set, example.id, area, pick([undefined, ...variants])),
    () => {
      const { list } = new Variants(set);
      return toggleBadPair(set, { from: pick(list), side, to: pick(list) });
    },
    () => {
      const choices = {
        ...DEFAULT_LEARN_OPTIONS,
        bansUnseen: pick([true, false]),
        dropsAbsent: true,
      };
      return applyLearning(analyzeExamples(set), choices).tileset;
    },
  ];
  const withSample = [
    () => sample.redrawSample(set, image(sample.sampleOf(set))),
    () => sample.replaceSample(set, image({ width: 3, height: 4 })),
    () => sample.resizeSample(set, { width: 4, height: 3 }, pick(['scale', 'crop'])),
    () => sample.renameColor(set, chosen.id, name),
    () => sample.recolorSample(set, chosen.image.pixels[0], pick(COLORS)),
    inMap((old) => maps.withPresets(old, [point], chosen.id)),
  ];
  if (sample.sampleOf(set)) return { withSample };
  return {
    always,
    learning,
    ...(chosen && example && { withExample }),
    ...(socket && { withSocket }),
    ...(chosen && { withTile }),
    ...(chosen && zone && { withZone }),
    ...(chosen &&
      socket && {
        layers: layerEditsOf(set, pick, {
          name,
          map,
          chosen,
          socket,
          area,
          zone,
          corner: { ...point, side },
        }),
      }),
  };
}
