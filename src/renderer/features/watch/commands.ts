import ChevronFirst from '@lucide/svelte/icons/chevron-first';
import ChevronLast from '@lucide/svelte/icons/chevron-last';
import ChevronLeft from '@lucide/svelte/icons/chevron-left';
import ChevronRight from '@lucide/svelte/icons/chevron-right';
import CirclePlay from '@lucide/svelte/icons/circle-play';
import Flame from '@lucide/svelte/icons/flame';
import OctagonX from '@lucide/svelte/icons/octagon-x';
import Pause from '@lucide/svelte/icons/pause';
import Play from '@lucide/svelte/icons/play';
import type { Command } from '../../session/commands';
import type { PerDocument, Session } from '../../session/session.svelte';
import type { MapEditor } from '../map/map-editor.svelte';
import type { Playback } from './playback.svelte';

type Move = 'start' | 'back' | 'forward' | 'end' | 'nextContradiction' | 'previousContradiction';

type WatchCommandId = `watch.${'toggle' | 'scatter' | 'entropy' | 'play' | Move}`;

export function watchCommands(
  session: Session,
  mapEditor: MapEditor,
  playback: PerDocument<Playback>,
): Record<WatchCommandId, Command> {
  const canWatch = (): boolean =>
    mapEditor.isWatching || (session.tileset.tiles.length > 0 && !session.selection.map.endless);
  const isScatter = (): boolean => mapEditor.isWatching && playback().mode === 'scatter';
  const isRunning = (): boolean => mapEditor.isWatching && playback().isPlaying;

  // These stay enabled at either end, since a disabled button loses focus.
  const move = (to: (step: number) => number): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => playback().watched !== undefined,
    run: () => playback().goTo(to(playback().step)),
  });

  const jump = (
    goal: 'nextContradiction' | 'previousContradiction',
    key: string,
    look: Pick<Command, 'label' | 'icon'>,
  ): Command => ({
    ...look,
    keys: [key],
    // Lists need the key to scroll.
    yieldsKeys: () => !mapEditor.isWatching,
    repeats: true,
    enabled: () => playback()[goal] !== undefined,
    run: () => playback().showContradiction(playback()[goal]!),
  });

  return {
    'watch.toggle': {
      label: 'Watch the solver',
      hint: 'Plays the search step by step.',
      icon: CirclePlay,
      keys: ['Shift+W'],
      enabled: canWatch,
      checked: () => mapEditor.isWatching,
      run() {
        if (mapEditor.isWatching) mapEditor.isWatching = false;
        else playback().watch();
      },
    },
    'watch.scatter': {
      label: 'No propagation',
      hint: 'Fills cells at random, to show what the rules buy. The map is not changed.',
      keys: ['Shift+Y'],
      enabled: canWatch,
      checked: isScatter,
      run() {
        if (isScatter()) mapEditor.isWatching = false;
        else playback().watch('scatter');
      },
    },
    'watch.entropy': {
      label: 'Entropy',
      hint: 'Shows how much choice each cell has, or had at its turn. Lighter is freer.',
      icon: Flame,
      keys: ['D'],
      checked: () => playback().showsEntropy,
      run: () => (playback().showsEntropy = !playback().showsEntropy),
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
      run: () => playback().togglePlaying(),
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
