import { createContext } from 'svelte';
import { voxelsOf } from '../../../core/edits/tiles/voxels';
import type { VoxelModel } from '../../../core/models/model';
import {
  changedBy,
  mirroredBoxes,
  regionAround,
  runsOf,
  targetOf,
} from '../../../core/models/voxel-brush';
import type { VoxelAction, VoxelAim, VoxelBox } from '../../../core/models/voxel-brush';
import { clamp } from '../../../core/numbers';
import { channels, fromHex, rgba } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { INK } from '../../canvas/painter';
import type { Session } from '../../session/session.svelte';
import type { Drawing } from '../draw/drawing.svelte';

export const VOXEL_TOOLS = ['add', 'remove', 'paint', 'pick'] as const;
export const VOXEL_BRUSHES = ['single', 'box', 'face'] as const;
export type VoxelTool = (typeof VOXEL_TOOLS)[number];
export type VoxelBrush = (typeof VOXEL_BRUSHES)[number];

/** What a press would cover. Where it would change nothing, there is no colour. */
export interface VoxelGhost {
  readonly boxes: readonly VoxelBox[];
  readonly color?: Color;
}

/** The voxel tools: their settings, and the model that they work on. */
export class VoxelEditor {
  tool: VoxelTool = $state('add');
  brush: VoxelBrush = $state('single');
  readonly mirrors = $state({ x: false, y: false });
  showsNeighbours: boolean = $state(true);
  /** How far the neighbours have been cycled. */
  neighbourTurn: number = $state(0);
  /** What the box that is being dragged covers. */
  dragged?: readonly VoxelBox[] = $state.raw();
  /** Whether the panel that scales the models is open. */
  showsScale: boolean = $state(false);
  /** Makes the gesture under way look again, after the slice has changed. */
  retrace?: () => void;
  private wantedSlice: number = $state(0);

  /** Nothing for a mesh, or for a module that is drawn as nothing. */
  readonly model?: VoxelModel = $derived.by(() => {
    const { tileset, selection } = this.session;
    const { tile } = selection;
    return tile && !tile.empty ? voxelsOf(tileset, tile) : undefined;
  });

  /** The colour is the pixel tools', so that both share the palette and its commands. */
  constructor(
    readonly session: Session,
    private readonly drawing: Drawing,
  ) {}

  get color(): Color {
    const [red, green, blue] = channels(this.drawing.color);
    return rgba(red, green, blue, 255);
  }

  set color(color: Color) {
    this.drawing.color = color;
  }

  /** The height of the voxels that the flat view shows, and that the keyboard's cursor is at. */
  get slice(): number {
    return Math.min(this.wantedSlice, (this.model?.levels ?? 1) - 1);
  }

  set slice(z: number) {
    this.wantedSlice = clamp(z, 0, (this.model?.levels ?? 1) - 1);
  }

  /** What the brush covers when it has gone from one aim to another, with its reflections. */
  reach(model: VoxelModel, action: VoxelAction, from: VoxelAim, to: VoxelAim): readonly VoxelBox[] {
    const end = targetOf(to, action);
    const boxes: VoxelBox[] =
      this.brush === 'face'
        ? runsOf(regionAround(model, to).map((voxel) => targetOf({ ...to, voxel }, action)))
        : [[this.brush === 'box' ? targetOf(from, action) : end, end]];
    return mirroredBoxes(model, boxes, this.mirrors);
  }

  ghostAt(aim?: VoxelAim): VoxelGhost {
    const { model, tool, color } = this;
    if (this.session.document.isBusy) return { boxes: this.dragged ?? [] };
    if (!model || !aim) return { boxes: [] };
    const boxes = tool === 'pick' ? [] : this.reach(model, tool, aim, aim);
    if (tool !== 'pick' && changedBy(model, boxes, tool, color).length > 0)
      return { boxes, color: tool === 'remove' ? fromHex(INK.danger) : color };
    return { boxes: [[aim.voxel, aim.voxel]] };
  }

  /** Choosing a colour switches to a tool that uses it. */
  takeColorTool(): void {
    if (this.tool === 'remove' || this.tool === 'pick') this.tool = 'add';
  }
}

export const [useVoxelEditor, provideVoxelEditor] = createContext<VoxelEditor>();
