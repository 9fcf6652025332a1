import Dices from '@lucide/svelte/icons/dices';
import History from '@lucide/svelte/icons/history';
import Snowflake from '@lucide/svelte/icons/snowflake';
import Footprints from '@lucide/svelte/icons/footprints';
import Scan from '@lucide/svelte/icons/scan';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import { describeEdgeDemands, withoutEdgeDemands } from '../../../core/constraints/edge-demands';
import { newMap } from '../../../core/document/defaults';
import { isKept, layersOf, reviseLayers } from '../../../core/document/layers';
import { withoutStoredCells } from '../../../core/document/maps/choose-map';
import type { MapLayer, MapSpec } from '../../../core/document/model';
import { describeCropped } from '../../../core/edits/maps/base';
import { addMap, deleteMap, withEndless } from '../../../core/edits/maps/maps';
import { updateLayer } from '../../../core/edits/update';
import { freeId } from '../../../core/edits/update';
import { termsOf } from '../../../core/rules/terms';
import { toggle } from '../../session/commands';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import { toggleKept } from './layers/commands';
import type { MapEditor } from './map-editor.svelte';

type MapCommandId =
  | `map.${'add' | 'duplicate' | 'rename' | 'delete' | 'resize' | 'seed' | 'reroll' | 'afresh' | 'local' | 'keep' | 'endless' | 'dropEdges' | 'clearPresets' | 'settings' | 'solver'}`
  | `view.${'violations' | 'reach' | 'presetFrames' | 'zoneOutlines' | 'markerBadges' | 'mapGrid' | 'animation' | 'fitMap' | 'zoomIn' | 'zoomOut'}`;

/** Rerolled seeds stay short enough to read out and type. */
const SEED_RANGE = 100_000;

export function mapCommands(session: Session, mapEditor: MapEditor): Record<MapCommandId, Command> {
  const { panes } = session;

  function add(label: string, model: MapSpec): void {
    const map = { ...model, id: freeId(model.id, session.tileset.maps) };
    session.document.edit(label, (set) => addMap(set, map, session.selection.map.id));
    session.selection.maps.select(map.id);
  }

  const savedLayer = (): MapLayer =>
    layersOf(session.selection.savedMap)[session.selection.layerIndex];
  const isEndless = (): boolean => !!session.selection.savedMap.endless;
  const isMapKept = (): boolean => isKept(session.selection.wholeMap);

  return {
    'view.violations': {
      label: 'Violations',
      get hint() {
        const fault = termsOf(session.layerRules.source).fault;
        return `Marks every ${fault}. Point at one to see why.`;
      },
      icon: TriangleAlert,
      keys: ['V'],
      ...toggle(mapEditor, 'showsViolations'),
    },
    'view.reach': {
      label: 'Reachability',
      hint: 'Shows walkable regions, the route to the exit, and dead ends.',
      icon: Footprints,
      keys: ['W'],
      ...toggle(mapEditor, 'showsReach'),
    },
    'view.presetFrames': { label: 'Preset frames', ...toggle(mapEditor, 'showsPresets') },
    'view.zoneOutlines': { label: 'Zone outlines', ...toggle(mapEditor, 'showsZones') },
    'view.markerBadges': { label: 'Marker badges', ...toggle(mapEditor, 'showsMarkers') },
    'view.mapGrid': { label: 'Map grid', ...toggle(mapEditor, 'showsGrid') },
    'view.animation': { label: 'Play animated tiles', ...toggle(mapEditor, 'playsAnimation') },
    'view.fitMap': {
      label: 'Fit the map',
      icon: Scan,
      keys: ['F'],
      run: () => mapEditor.camera.fit(),
    },
    'view.zoomIn': {
      label: 'Zoom in on the map',
      run: () => mapEditor.camera.zoom('in'),
    },
    'view.zoomOut': {
      label: 'Zoom out of the map',
      run: () => mapEditor.camera.zoom('out'),
    },
    'map.add': {
      label: 'New map',
      run: () => add('Add map', newMap({ grid: session.tileset.grid })),
    },
    'map.duplicate': {
      label: 'Duplicate map',
      run: () => add('Duplicate map', session.selection.savedMap),
    },
    'map.rename': { label: 'Rename map', run: () => (panes.wantedField = 'map') },
    'map.delete': {
      label: 'Delete map',
      enabled: () => session.tileset.maps.length > 1,
      run: () => session.edit('Delete map', (set) => deleteMap(set, session.selection.map.id)),
    },
    'map.resize': { label: 'Map size…', needs: 'resize', run: () => (panes.wantedField = 'size') },
    'map.seed': {
      label: 'Seed…',
      enabled: () => !isMapKept(),
      run: () => (panes.wantedField = 'seed'),
    },
    'map.reroll': {
      label: 'Reroll',
      icon: Dices,
      keys: ['R'],
      enabled: () => !isMapKept(),
      run() {
        const leap = 1 + Math.floor(Math.random() * (SEED_RANGE - 1));
        session.editMap('Reroll', (map) => ({
          ...map,
          seed: ((Math.abs(map.seed) % SEED_RANGE) + leap) % SEED_RANGE,
        }));
      },
    },
    'map.afresh': {
      label: 'Regenerate from the seed',
      hint: 'This map has been edited in place. Presets stay, and the rest is made anew.',
      icon: History,
      enabled: () => session.selection.wholeMap.layers.some(({ base }) => base),
      run: () =>
        session.editWholeMap('Regenerate', (map) =>
          reviseLayers(map, (layer) => (layer.kept ? layer : withoutStoredCells(layer))),
        ),
    },
    'map.local': { label: 'Edit locally', ...toggle(session, 'editsLocally') },
    'map.keep': {
      label: 'Keep this map',
      hint: 'It stops regenerating, and is saved with the file.',
      icon: Snowflake,
      keys: ['K'],
      enabled: () => isMapKept() || (session.tileset.tiles.length > 0 && !isEndless()),
      checked: isMapKept,
      run: () => toggleKept(session, 'map', layersOf(session.selection.wholeMap)),
    },
    'map.endless': {
      label: 'Endless',
      hint: 'The map has no edge, and fills in wherever you pan.',
      needs: 'endless',
      checked: isEndless,
      run() {
        const map = session.selection.savedMap;
        const lost = map.endless && describeCropped(map, map);
        session.editWholeMap(map.endless ? 'Give the map an edge' : 'Make the map endless', (it) =>
          withEndless(it, !it.endless),
        );
        mapEditor.viewport.fit();
        if (lost)
          session.notices.show(
            'warning',
            `The edge cuts off ${lost}. Undo brings it back.`,
            'edit',
          );
      },
    },
    'map.dropEdges': {
      label: 'Take out what needs an edge',
      needs: 'endless',
      hint: 'Shapes that are stretched over a map become noise.',
      enabled: () => !!describeEdgeDemands(session.source, session.selection.savedMap),
      run: () =>
        session.editWholeMap('Take out what needs an edge', (map) =>
          withoutEdgeDemands(session.source, map),
        ),
    },
    'map.settings': { label: 'Map settings…', run: () => (panes.flyouts.mapSettings = true) },
    'map.solver': {
      label: 'Cell order and recovery…',
      run: () => (panes.flyouts.mapSettings = panes.flyouts.solver = true),
    },
    'map.clearPresets': {
      label: 'Clear all presets',
      enabled: () => savedLayer().presets.length > 0 && !savedLayer().locked,
      run: () =>
        session.edit('Clear presets', (set) =>
          updateLayer(set, savedLayer(), (map) => ({ ...map, presets: [] })),
        ),
    },
  };
}
