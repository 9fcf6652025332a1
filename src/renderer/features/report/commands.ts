import GalleryThumbnails from '@lucide/svelte/icons/gallery-thumbnails';
import OctagonX from '@lucide/svelte/icons/octagon-x';
import Play from '@lucide/svelte/icons/play';
import Scale from '@lucide/svelte/icons/scale';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';

export type ReportCommandId = `report.${
  | 'run'
  | 'heat'
  | 'tune'
  | 'applyTuning'
  | 'discardTuning'
  | 'resetTuning'
  | 'compare'
  | 'cancel'
  | 'strip'}`;

export function reportCommands(editor: Editor): Record<ReportCommandId, Command> {
  const hasTiles = (): boolean => editor.tileset.tiles.length > 0;

  return {
    'report.run': {
      label: 'Run the report',
      hint: 'Makes this map with many seeds, and charts what they give.',
      icon: Play,
      keys: ['Shift+J'],
      enabled: hasTiles,
      run() {
        editor.reporting.reveal();
        editor.reporting.run();
      },
    },
    'report.heat': {
      label: 'Contradictions on the map',
      hint: 'Shows where they struck in the report’s runs. Larger and paler is more often.',
      icon: OctagonX,
      enabled: () => editor.reporting.hasHeat,
      checked: () => editor.reporting.painter !== undefined,
      run: () => (editor.reporting.showsHeat = !editor.reporting.showsHeat),
    },
    'report.tune': {
      label: 'Tune weights',
      hint: 'Looks for weights that give the shares asked for. Nothing changes until you apply them.',
      icon: Scale,
      enabled: () => hasTiles() && !editor.source.patterns,
      run() {
        editor.reporting.reveal('tiles');
        editor.reporting.tuner.start();
      },
    },
    'report.applyTuning': {
      label: 'Apply tuned weights',
      enabled: () => !!editor.reporting.tuner.proposal?.changes.length,
      run: () => editor.reporting.tuner.apply(),
    },
    'report.discardTuning': {
      label: 'Discard tuned weights',
      enabled: () => !!editor.reporting.tuner.proposal?.changes.length,
      run: () => editor.reporting.tuner.tuning.forget(),
    },
    'report.resetTuning': {
      label: 'Reset tuned weights',
      hint: 'Gives each tile the weight that it asks with.',
      enabled: () => editor.ruled.tiles.some(({ tunedBy }) => tunedBy !== undefined),
      run: () => editor.reporting.tuner.reset(),
    },
    'report.compare': {
      label: 'Compare proportions',
      hint: 'Measures the pattern distance with and without keeping the proportions.',
      icon: Scale,
      enabled: () => !!editor.source.patterns,
      run() {
        editor.reporting.reveal('tiles');
        editor.reporting.compare();
      },
    },
    'report.cancel': {
      label: 'Cancel the report',
      hint: 'Also stops tuning and comparing. The last results stay.',
      enabled: () => editor.reporting.isWorking,
      run: () => editor.reporting.stop(),
    },
    'report.strip': {
      label: 'Other seeds',
      hint: 'Shows thumbnails of other seeds to pick from.',
      icon: GalleryThumbnails,
      keys: ['Shift+F'],
      enabled: hasTiles,
      checked: () => editor.reporting.strip.isOpen && !editor.playback.isOpen,
      run() {
        const { reporting, playback } = editor;
        // The transport takes the strip's place, so it has to make way.
        reporting.strip.isOpen = playback.isOpen || !reporting.strip.isOpen;
        playback.isOpen = false;
      },
    },
  };
}
