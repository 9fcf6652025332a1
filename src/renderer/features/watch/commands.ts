import ChevronFirst from '@lucide/svelte/icons/chevron-first';
import ChevronLast from '@lucide/svelte/icons/chevron-last';
import ChevronLeft from '@lucide/svelte/icons/chevron-left';
import ChevronRight from '@lucide/svelte/icons/chevron-right';
import CirclePlay from '@lucide/svelte/icons/circle-play';
import Flame from '@lucide/svelte/icons/flame';
import OctagonX from '@lucide/svelte/icons/octagon-x';
import Pause from '@lucide/svelte/icons/pause';
import Play from '@lucide/svelte/icons/play';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';

type Move = 'start' | 'back' | 'forward' | 'end' | 'nextContradiction' | 'previousContradiction';

export type WatchCommandId = `watch.${'toggle' | 'scatter' | 'entropy' | 'play' | Move}`;

export function watchCommands(editor: Editor): Record<WatchCommandId, Command> {
  const canWatch = (): boolean => editor.playback.isOpen || editor.tileset.tiles.length > 0;
  const isScatter = (): boolean => editor.playback.isOpen && editor.playback.subject === 'scatter';
  const isRunning = (): boolean => editor.playback.isOpen && editor.playback.isPlaying;

  // These stay enabled at either end, since a button that is disabled drops the keyboard.
  const move = (to: (step: number) => number): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => editor.playback.watched !== undefined,
    run: () => editor.playback.goTo(to(editor.playback.step)),
  });

  const jump = (
    goal: 'nextContradiction' | 'previousContradiction',
    key: string,
    look: Pick<Command, 'label' | 'icon'>,
  ): Command => ({
    ...look,
    keys: [key],
    // Lists need the key to scroll.
    yieldsKeys: () => !editor.playback.isOpen,
    repeats: true,
    enabled: () => editor.playback[goal] !== undefined,
    run: () => editor.playback.showContradiction(editor.playback[goal]!),
  });

  return {
    'watch.toggle': {
      label: 'Watch the solver',
      hint: 'Plays the search step by step.',
      icon: CirclePlay,
      keys: ['Shift+W'],
      enabled: canWatch,
      checked: () => editor.playback.isOpen,
      run() {
        const { playback } = editor;
        if (playback.isOpen) playback.isOpen = false;
        else playback.watch();
      },
    },
    'watch.scatter': {
      label: 'No propagation',
      hint: 'Fills cells at random, to show what the rules buy. The map is not changed.',
      keys: ['Shift+Y'],
      enabled: canWatch,
      checked: isScatter,
      run() {
        if (isScatter()) editor.playback.isOpen = false;
        else editor.playback.watch('scatter');
      },
    },
    'watch.entropy': {
      label: 'Entropy',
      hint: 'Shows how much choice each cell has, or had at its turn. Lighter is freer.',
      icon: Flame,
      keys: ['D'],
      checked: () => editor.playback.showsEntropy,
      run: () => (editor.playback.showsEntropy = !editor.playback.showsEntropy),
    },
    'watch.play': {
      get label() {
        return isRunning() ? 'Pause' : 'Play';
      },
      get icon() {
        return isRunning() ? Pause : Play;
      },
      keys: ['9'],
      enabled: canWatch,
      run: () => editor.playback.togglePlaying(),
    },
    'watch.start': { label: 'First step', icon: ChevronFirst, ...move(() => 0) },
    'watch.back': {
      label: 'Step back',
      icon: ChevronLeft,
      keys: ['8'],
      repeats: true,
      ...move((step) => step - 1),
    },
    'watch.forward': {
      label: 'Step forward',
      icon: ChevronRight,
      keys: ['0'],
      repeats: true,
      ...move((step) => step + 1),
    },
    'watch.end': { label: 'Last step', icon: ChevronLast, ...move(() => Infinity) },
    'watch.nextContradiction': jump('nextContradiction', 'PageDown', {
      label: 'Next contradiction',
      icon: OctagonX,
    }),
    'watch.previousContradiction': jump('previousContradiction', 'PageUp', {
      label: 'Previous contradiction',
    }),
  };
}
