import Contrast from '@lucide/svelte/icons/contrast';
import Dices from '@lucide/svelte/icons/dices';
import Plus from '@lucide/svelte/icons/plus';
import { layersOf, reviseLayers } from '../../../../core/document/layers';
import type { Layer, MapLayer, MapSpec, Tileset } from '../../../../core/document/model';
import {
  addLayer,
  deleteLayerIn,
  duplicateLayer,
  freeLayerId,
  moveLayer,
  rerollLayer,
  setLocked,
} from '../../../../core/edits/layers/layers';
import { kept, released } from '../../../../core/edits/maps/base';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import type { MapEditor } from '../map-editor.svelte';

type LayerCommandId =
  `layer.${'add' | 'addPlan' | 'duplicate' | 'rename' | 'delete' | 'raise' | 'lower' | 'above' | 'below' | 'show' | 'lock' | 'dim' | 'reroll' | 'keep'}`;

type Action = Pick<Command, 'enabled' | 'run'>;

export function layerCommands(
  session: Session,
  mapEditor: MapEditor,
): Record<LayerCommandId, Command> {
  const enabled = (): boolean => session.selection.hasLayers;
  const neighbour = (step: number): Layer | undefined =>
    session.selection.wholeMap.layers[session.selection.layerIndex + step];

  function edit(label: string, change: (map: MapSpec, layerId: string) => MapSpec): void {
    const { layerId } = session.selection.map;
    session.editWholeMap(label, (map) => change(map, layerId));
  }

  function add(label: string, wanted: string, make: (set: Tileset, id: string) => Tileset): void {
    const id = freeLayerId(session.selection.wholeMap, wanted);
    if (!session.edit(label, (set) => make(set, id))) return;
    session.selection.layers.select(id);
    mapEditor.layers.setVisible(session.selection.map, true);
  }

  const addBlank = (label: string, wanted: string, kind: 'tiles' | 'plan'): Action => ({
    enabled: () => session.tileset.tiles.length > 0,
    run() {
      const { id, layerId, hidden } = session.selection.map;
      const below = hidden ? undefined : layerId;
      add(label, wanted, (set, newId) => addLayer(set, { id, layerId: newId }, kind, below));
    },
  });

  const moveBy = (step: number): Action => ({
    enabled: () => neighbour(step) !== undefined,
    run() {
      const { map, layerIndex, layers } = session.selection;
      layers.select(map.layerId);
      edit('Move layer', (whole, id) => moveLayer(whole, id, layerIndex + step));
    },
  });

  const goBy = (step: number): Action => ({
    enabled: () => neighbour(step) !== undefined,
    run: () => session.selection.selectLayer(neighbour(step)!.id),
  });

  return {
    'layer.add': {
      label: 'Add layer',
      hint: 'A blank layer above this one, for what stands on it.',
      icon: Plus,
      ...addBlank('Add layer', 'layer', 'tiles'),
    },
    'layer.addPlan': {
      label: 'Add plan',
      hint: 'A coarse layer that is not drawn. Zones of later layers can follow it.',
      ...addBlank('Add plan', 'plan', 'plan'),
    },
    'layer.duplicate': {
      label: 'Duplicate layer',
      enabled,
      run() {
        const { map } = session.selection;
        add('Duplicate layer', map.layerId, (set, id) => duplicateLayer(set, map, id));
      },
    },
    'layer.rename': {
      label: 'Rename layer',
      enabled,
      run: () => (session.panes.wantedField = 'layer'),
    },
    'layer.delete': {
      label: 'Delete layer',
      enabled,
      run: () => session.edit('Delete layer', (set) => deleteLayerIn(set, session.selection.map)),
    },
    'layer.raise': { label: 'Move layer up', keys: ['Alt+Shift+ArrowUp'], ...moveBy(1) },
    'layer.lower': { label: 'Move layer down', keys: ['Alt+Shift+ArrowDown'], ...moveBy(-1) },
    'layer.above': { label: 'Go to the layer above', keys: ['Alt+ArrowUp'], ...goBy(1) },
    'layer.below': { label: 'Go to the layer below', keys: ['Alt+ArrowDown'], ...goBy(-1) },
    'layer.show': {
      label: 'Show layer',
      enabled,
      checked: () => mapEditor.layers.isVisible(session.selection.map),
      run() {
        const { map } = session.selection;
        mapEditor.layers.setVisible(map, !mapEditor.layers.isVisible(map));
      },
    },
    'layer.lock': {
      label: 'Lock layer',
      enabled: () => enabled() || !!session.selection.map.locked,
      checked: () => !!session.selection.map.locked,
      run: () => toggleLocked(session, session.selection.map),
    },
    'layer.dim': {
      label: 'Dim the other layers',
      icon: Contrast,
      enabled,
      checked: () => mapEditor.layers.dimsOthers,
      run: () => (mapEditor.layers.dimsOthers = !mapEditor.layers.dimsOthers),
    },
    'layer.reroll': {
      label: 'Reroll layer',
      hint: 'The layers below stay, and those above follow it.',
      icon: Dices,
      keys: ['Alt+R'],
      enabled: () => enabled() && !session.selection.map.kept,
      run: () => edit('Reroll layer', rerollLayer),
    },
    'layer.keep': {
      label: 'Keep layer',
      enabled: () => enabled() && !session.selection.map.endless,
      checked: () => session.selection.map.kept !== undefined,
      run: () => toggleKept(session, 'layer', [session.selection.map]),
    },
  };
}

export function toggleLocked(session: Session, { layerId, locked }: MapLayer): void {
  session.editWholeMap(locked ? 'Unlock layer' : 'Lock layer', (map) =>
    setLocked(map, layerId, !locked),
  );
}

/** Keeps those of the current map's `layers` that are not kept. If all are, it releases them. */
export async function toggleKept(
  session: Session,
  noun: 'map' | 'layer',
  layers: readonly MapLayer[],
): Promise<void> {
  const change = (label: string, edit: (layer: MapLayer, index: number) => MapLayer): void =>
    void session.editWholeMap(label, (map) =>
      reviseLayers(map, (layer) =>
        layers.includes(layer) ? edit(layer, layersOf(map).indexOf(layer)) : layer,
      ),
    );
  if (layers.every((layer) => layer.kept)) return change(`Release ${noun}`, released);
  if (!(await session.preview.current())) return;
  const made = session.preview.stack!.layers;
  change(`Keep ${noun}`, (layer, index) => (layer.kept ? layer : kept(layer, made[index].layout)));
}
