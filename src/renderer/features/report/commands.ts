import GalleryThumbnails from '@lucide/svelte/icons/gallery-thumbnails';
import OctagonX from '@lucide/svelte/icons/octagon-x';
import Play from '@lucide/svelte/icons/play';
import Scale from '@lucide/svelte/icons/scale';
import { tileModelOf } from '../../../core/rules/tile-model';
import type { Command } from '../../session/commands';
import type { PerDocument, Session } from '../../session/session.svelte';
import type { MapEditor } from '../map/map-editor.svelte';
import type { Reports } from './reports.svelte';

type ReportCommandId = `report.${
  | 'run'
  | 'heat'
  | 'tune'
  | 'applyTuning'
  | 'discardTuning'
  | 'resetTuning'
  | 'compare'
  | 'cancel'
  | 'strip'}`;

export function reportCommands(
  session: Session,
  mapEditor: MapEditor,
  reports: PerDocument<Reports>,
): Record<ReportCommandId, Command> {
  const hasTiles = (): boolean => session.tileset.tiles.length > 0;

  return {
    'report.run': {
      label: 'Run the report',
      hint: 'Makes this map with many seeds, and shows what they give.',
      icon: Play,
      keys: ['Shift+J'],
      enabled: hasTiles,
      run() {
        reports().reveal();
        reports().run();
      },
    },
    'report.heat': {
      label: 'Contradictions on the map',
      hint: 'Shows where they struck in the report’s runs. Larger and paler is more often.',
      icon: OctagonX,
      enabled: () => reports().hasHeat,
      checked: () => reports().painter !== undefined,
      run: () => (reports().showsHeat = !reports().showsHeat),
    },
    'report.tune': {
      label: 'Tune weights',
      hint: 'Looks for weights that give the shares asked for. Nothing changes until you apply them.',
      icon: Scale,
      enabled: () => hasTiles() && tileModelOf(session.layerRules).matchesSockets,
      run() {
        reports().reveal('tiles');
        reports().tuner.start();
      },
    },
    'report.applyTuning': {
      label: 'Apply tuned weights',
      enabled: () => !!reports().tuner.proposal?.changes.length,
      run: () => reports().tuner.apply(),
    },
    'report.discardTuning': {
      label: 'Discard tuned weights',
      enabled: () => !!reports().tuner.proposal?.changes.length,
      run: () => reports().tuner.tuning.forget(),
    },
    'report.resetTuning': {
      label: 'Reset tuned weights',
      hint: 'Gives each tile the weight that it asks with.',
      enabled: () => session.rulesTileset.tiles.some(({ tunedBy }) => tunedBy !== undefined),
      run: () => reports().tuner.reset(),
    },
    'report.compare': {
      label: 'Compare proportions',
      hint: 'Measures the pattern distance with and without keeping the proportions.',
      icon: Scale,
      enabled: () => !!session.layerRules.source.patterns,
      run() {
        reports().reveal('tiles');
        reports().compare();
      },
    },
    'report.cancel': {
      label: 'Cancel the report',
      hint: 'Also stops tuning and comparing. The last results stay.',
      enabled: () => reports().isWorking,
      run: () => reports().stop(),
    },
    'report.strip': {
      label: 'Other seeds',
      hint: 'Shows thumbnails of other seeds to pick from.',
      icon: GalleryThumbnails,
      keys: ['Shift+F'],
      enabled: hasTiles,
      checked: () => reports().showsStrip && !mapEditor.isWatching,
      run() {
        // The transport takes the strip's place, so it has to make way.
        reports().showsStrip = mapEditor.isWatching || !reports().showsStrip;
        mapEditor.isWatching = false;
      },
    },
  };
}
