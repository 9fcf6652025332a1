import ChevronDown from '@lucide/svelte/icons/chevron-down';
import ChevronUp from '@lucide/svelte/icons/chevron-up';
import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import RotateCw from '@lucide/svelte/icons/rotate-cw';
import { THREE_QUARTERS } from '../../scene/orbit.svelte';
import { webgl } from '../../scene/webgl.svelte';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import type { MapEditor } from './map-editor.svelte';

type LevelCommandId =
  `view.${'levelUp' | 'levelDown' | 'allLevels' | 'turnLeft' | 'turnRight' | 'resetCamera' | 'fromAbove'}`;

/** How a map of cubes is looked at. */
export function levelCommands(
  session: Session,
  mapEditor: MapEditor,
): Record<LevelCommandId, Command> {
  const offered = (): boolean => session.cellType.isSolid;
  const isIn3d = (): boolean => mapEditor.levels.isIn3d;
  const isCut = (): boolean => mapEditor.levels.cut !== undefined;
  const climb = (step: 1 | -1): Pick<Command, 'offered' | 'repeats' | 'yieldsKeys' | 'run'> => ({
    offered,
    repeats: true,
    // Lists page with the same keys.
    yieldsKeys: () =>
      !isIn3d() ||
      !!document.activeElement?.closest('[role$="list"], [role="listbox"], [role="grid"]'),
    run: () => mapEditor.levels.climb(step),
  });
  const turn = (quarters: 1 | -1): Pick<Command, 'offered' | 'enabled' | 'run'> => ({
    offered,
    enabled: isIn3d,
    run() {
      const { orbit } = mapEditor.levels;
      orbit.lookFrom({ ...orbit.angles, yaw: orbit.angles.yaw + (quarters * Math.PI) / 2 });
    },
  });

  return {
    'view.levelUp': {
      label: 'Level up',
      icon: ChevronUp,
      keys: ['PageUp'],
      enabled: isCut,
      ...climb(1),
    },
    'view.levelDown': {
      label: 'Level down',
      hint: 'Cuts away what is above. Tools then work on that level.',
      icon: ChevronDown,
      keys: ['PageDown'],
      enabled: () => mapEditor.levels.canCut && mapEditor.levels.cut !== 0,
      ...climb(-1),
    },
    'view.allLevels': {
      label: 'Show all levels',
      keys: ['Shift+PageUp'],
      offered,
      enabled: () => isCut() || mapEditor.levels.blockLevel !== undefined,
      run() {
        mapEditor.levels.cutAt(undefined);
        mapEditor.levels.buildAt(undefined);
      },
    },
    'view.turnLeft': { label: 'Turn the view left', icon: RotateCw, ...turn(1) },
    'view.turnRight': { label: 'Turn the view right', icon: RotateCcw, ...turn(-1) },
    'view.resetCamera': {
      label: 'Reset the view',
      offered,
      enabled: isIn3d,
      run() {
        mapEditor.levels.orbit.lookFrom(THREE_QUARTERS);
        mapEditor.levels.fit();
      },
    },
    'view.fromAbove': {
      label: 'Levels from above',
      hint: 'Lays the levels side by side, like floor plans.',
      icon: LayoutGrid,
      keys: ['Alt+V'],
      offered,
      enabled: () => !webgl.isMissing,
      checked: () => !isIn3d(),
      run: () => (mapEditor.levels.showsPlans = !mapEditor.levels.showsPlans),
    },
  };
}
