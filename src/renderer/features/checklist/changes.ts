/**
 * What the user did in one undo step. Each looks only at what was there before the step, so that
 * nothing counts that came with a file, an import or a template.
 */
import { isPicture } from '../../../core/document/images';
import { allLayers, findLayer } from '../../../core/document/layers';
import type { MapLayer, Marker, Tile } from '../../../core/document/model';
import { samePoint } from '../../../core/points';
import type { UndoStep } from '../../session/document.svelte';

export type Change = (step: UndoStep) => boolean;

function ofTile(test: (old: Tile, tile: Tile) => boolean): Change {
  return ({ before, after }) =>
    before.tiles !== after.tiles &&
    before.tiles.length === after.tiles.length &&
    before.tiles.some((old, at) => old.id === after.tiles[at].id && test(old, after.tiles[at]));
}

function ofLayer(test: (old: MapLayer, layer: MapLayer) => boolean): Change {
  return ({ before, after }) =>
    before.maps !== after.maps &&
    before.tiles.length === after.tiles.length &&
    allLayers(after).some((layer) => {
      const old = findLayer(before, layer);
      return !!old && test(old, layer);
    });
}

const exitOf = ({ markers }: MapLayer): Marker | undefined =>
  markers.find(({ kind }) => kind === 'exit');

const changesArt = ofTile((old, tile) => old.image !== tile.image || old.model !== tile.model);

/** Not a new tile size, nor a linked sheet's reload. */
export const draws: Change = (step) => {
  const { before, after } = step;
  if (isPicture(before)) return before.examples !== after.examples;
  return before.tileSize === after.tileSize && before.links === after.links && changesArt(step);
};

/** Inference may merge tiles as well. */
export const marks: Change = (step) =>
  step.after.sockets.length > step.before.sockets.length && step.after.tiles !== step.before.tiles
    ? step.after.tiles.length <= step.before.tiles.length
    : ofTile((old, tile) => old.edges !== tile.edges)(step);

/** Inference sets weights too, along with edges. */
export const weighs = ofTile((old, tile) => old.weight !== tile.weight && old.edges === tile.edges);
export const rerolls = ofLayer((old, layer) => old.seed !== layer.seed || old.roll !== layer.roll);
export const resizes = ofLayer((old, map) => old.width !== map.width || old.height !== map.height);
export const paints = ofLayer((old, layer) => layer.presets.length > old.presets.length);
export const builds = ofLayer((old, layer) => old.built !== layer.built);
export const rerollsLayer = ofLayer((old, it) => old.seed === it.seed && old.roll !== it.roll);
export const movesExit = ofLayer((old, map) => {
  const [from, to] = [exitOf(old), exitOf(map)];
  return (
    old.width === map.width && old.height === map.height && !!from && !!to && !samePoint(from, to)
  );
});
export const changesJump = ofLayer((old, map) => old.movement !== map.movement);
export const changesMesh = ofLayer((old, map) => old.mesh?.seed !== map.mesh?.seed);
