/** What a scene shows, as plain data, so that only `gl` needs three.js. A new item means a change. */
import type { ModulePlacement } from '../../core/art/placements';
import type { Surface, Vector } from '../../core/models/model';
import type { Color } from '../../core/pixels/color';
import type { Size } from '../../core/points';

export type SceneItem = SceneModules | SceneDecal | SceneMark;
export type SceneMark = ScenePolygons | SceneLines | ScenePicture;
export type SceneItems = readonly (SceneItem | undefined)[];

export type ScenePlacement = Omit<ModulePlacement, 'cell'>;

/** Lit copies of one module. They take a draw call for each surface, and another if some are mirrored. */
export interface SceneModules {
  readonly kind: 'modules';
  readonly surfaces: readonly Surface[];
  /** The part of the surfaces' plan that is stretched to each placement's corners. */
  readonly size: Size;
  readonly placements: readonly ScenePlacement[];
  readonly levelHeight: number;
  /** What is higher is pressed flat, which leaves no hole where cutting it off would. */
  readonly ceiling?: number;
  /** Below 1, it casts no shadow and cannot be hit. */
  readonly opacity?: number;
  /** Its colours are multiplied by this one's red, green and blue. */
  readonly tint?: Color;
}

/** The share of its height that a module keeps above the ceiling, so that its top stays on top. */
export const PRESSED = 0.004;

/** Of the inside of a mesh that a ceiling has opened. */
export const SECTION_COLOR = '#7d8492';

/** Plans of levels, side by side in one picture. Each is laid on the modules of its level. One to a scene. */
export interface SceneDecal {
  readonly kind: 'decal';
  readonly image: HTMLCanvasElement;
  /** What the image covers, in cells. */
  readonly extent: Size;
  /** From one plan to the next, in rows of `columns`. */
  readonly pitch: Size;
  readonly columns: number;
  /** Whatever is higher takes this level's plan. */
  readonly topLevel: number;
  /** Up to this level, a plan also lies on whatever is flush with its floor. */
  readonly topFloor: number;
}

/** Unlit, seen from both sides, and drawn over a surface in which it lies. */
interface Mark {
  /** How strongly it shows where a module covers it, from 0 to 1. Without it, 0. */
  readonly hidden?: number;
}

export interface ScenePolygons extends Mark {
  readonly kind: 'polygons';
  /** Each is convex. */
  readonly polygons: readonly (readonly Vector[])[];
  /** As #rrggbb or #rrggbbaa. */
  readonly color: string;
}

export interface SceneLines extends Mark {
  readonly kind: 'lines';
  readonly paths: readonly (readonly Vector[])[];
  readonly color: string;
  /** In CSS pixels. */
  readonly width: number;
  /** In cells. Without it, the line is unbroken. */
  readonly dash?: number;
}

export interface ScenePicture extends Mark {
  readonly kind: 'picture';
  /** Clockwise from the image's top left. */
  readonly corners: readonly Vector[];
  readonly image: OffscreenCanvas | HTMLCanvasElement;
}
