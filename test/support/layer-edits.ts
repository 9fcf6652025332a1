import { clipped } from '../../src/core/document/areas';
import { findMap } from '../../src/core/document/maps/choose-map';
import { footprintOf } from '../../src/core/document/tiles/footprint';
import {
  addLayer,
  deleteLayer,
  duplicateLayer,
  moveLayer,
  renameLayer,
  rerollLayer,
  setLocked,
  setPlanScale,
} from '../../src/core/edits/layers/layers';
import { scattered } from '../../src/core/edits/layers/scatter';
import {
  addField,
  changeField,
  raiseField,
  setTileShare,
  withoutField,
} from '../../src/core/edits/maps/fields';
import { terrainErased, terrainPainted } from '../../src/core/edits/maps/terrain';
import { followLayer, stopFollowing } from '../../src/core/edits/maps/zones';
import { learnLayerFrom, ruleLayerBy } from '../../src/core/edits/patterns';
import { setBlocked, setEmpty } from '../../src/core/edits/tiles/footprints';
import { setProperty } from '../../src/core/edits/tiles/properties';
import { updateLayer, updateMap } from '../../src/core/edits/update';
import { Rules } from '../../src/core/rules/rules';

/** The edits of stacks, fields, props and footprints. `map` is a layer's view; see `editsOf`. */
export function layerEditsOf(set, pick, { name, map, chosen, socket, area, zone, corner }) {
  const inLayer = (change) => () => updateLayer(set, map, change);
  const inStack = (change, value) => () =>
    updateMap(set, map.id, (old) => change(old, map.layerId, value));
  const { layers } = findMap(set, map.id);
  const earlier = pick(
    layers.slice(
      0,
      layers.findIndex(({ id }) => id === map.layerId),
    ),
  );
  const field = pick([...(map.fields ?? []).keys()]);
  const inField = (change) => inLayer((old) => (field === undefined ? old : change(old, field)));
  const tag = pick(['solid', chosen.id]);
  const scatter = {
    on: pick([[], [tag]]),
    share: pick([0.01, 0.3, 1]),
    count: pick([undefined, 0, 2]),
    spacing: pick([1, 3]),
    clumps: pick([undefined, 4]),
    blocks: pick([true, false]),
  };
  return [
    () => addLayer(set, { id: map.id, layerId: name }, pick(['tiles', 'plan']), map.layerId),
    () => duplicateLayer(set, map, name),
    inStack(deleteLayer),
    inStack(moveLayer, pick([...layers.keys()])),
    inStack(renameLayer, name),
    inStack(setLocked, !map.locked),
    inStack(rerollLayer),
    inStack(setPlanScale, pick([undefined, 1, 2, 8])),
    () => zone && earlier && followLayer(set, map, zone.id, { layer: earlier.id, tag }),
    inLayer((old) => (zone ? stopFollowing(old, zone.id, clipped(area, old)) : old)),
    inLayer((old) => addField(old, { socket: socket.id, shape: 'noise' })),
    inLayer((old) => setTileShare(old, chosen.id, pick([0.2, undefined]))),
    inField(withoutField),
    inField(raiseField),
    inField((old, at) => changeField(old, at, { shape: pick([undefined, 'island']) })),
    () => ruleLayerBy(set, map, pick(['sockets', 'patterns'])),
    () => learnLayerFrom(set, map, set.examples && [pick(set.examples).id]),
    () => (chosen.empty ? set : scattered(set, map.id, [chosen.id], scatter)),
    () => setBlocked(set, chosen.id, clipped(area, footprintOf(chosen)), pick([true, false])),
    () => setEmpty(set, chosen.id, !chosen.empty),
    () => setProperty(set, chosen.id, 'beds', [name, 1]),
    inLayer((old) => terrainPainted(new Rules(set), old, [corner], socket.id)),
    inLayer((old) => terrainErased(old, [pick(old.seams) ?? corner])),
  ];
}
