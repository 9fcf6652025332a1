import { createContext, untrack } from 'svelte';
import { ownArtKey } from '../../../core/art/art';
import type { FootprintArt } from '../../../core/document/tiles/footprint-art';
import { pictureOf } from '../../../core/learn/picture';
import { brightness, CLEAR, fromHex } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { colorUses } from '../../../core/pixels/palette';
import type { Raster } from '../../../core/pixels/raster';
import { sameSize } from '../../../core/points';
import type { Point } from '../../../core/points';
import { Viewport } from '../../canvas/viewport.svelte';
import type { PerDocument, Session } from '../../session/session.svelte';
import { frameTarget, sampleTarget, variantTarget } from './draw-target';
import type { DrawTarget } from './draw-target';
import { Marquee } from './marquee.svelte';
import type { StrokeResult } from './strokes';

/** Of brightness, from 0 to 255, for a stroke to be seen. */
const LEAST_CONTRAST = 32;

export const DRAW_TOOLS = [
  'pencil',
  'eraser',
  'line',
  'rectangle',
  'ellipse',
  'fill',
  'replace',
  'picker',
  'select',
] as const;
/** Only a sample has patterns to find. */
export type DrawTool = (typeof DRAW_TOOLS)[number] | 'pattern';

/** The tools that have a size. */
export const BRUSHES: readonly DrawTool[] = DRAW_TOOLS.slice(0, 5);
export const LARGEST_BRUSH = 32;

class Confinement {
  choice?: boolean = $state();
}

/** The pixel tools: their settings, their selection and the art that they work on. */
export class Drawing {
  tool: DrawTool = $state('pencil');
  color: Color = $state(fromHex('#e9e4d4'));
  /** Whether a half-clear colour is laid over the art, or replaces it. */
  blends: boolean = $state(true);
  size: number = $state(1);
  /** The share of the pixels that get ink. Below 1 it dithers. */
  density: number = $state(1);
  isPixelPerfect: boolean = $state(false);
  fillsShapes: boolean = $state(false);
  replacesEverywhere: boolean = $state(false);
  mirrors: boolean = $state(false);
  linksEdges: boolean = $state(false);
  showsContext: boolean = $state(true);
  /** The stroke in progress, before it is written to the document. */
  draft?: StrokeResult = $state.raw();
  /** Where the last stroke ended, for a Shift-click to go on from. */
  lastPoint?: Point;
  showsPixelGrid: boolean = $state(true);
  /** It outlasts the tile, so that several can be drawn on at the same frame. */
  wantedFrame: number = $state(0);
  readonly viewport = new Viewport();
  private readonly currentMarquee: PerDocument<Marquee>;
  private readonly confinement: PerDocument<Confinement>;
  private readonly colors = $derived.by(() => this.session.tileset.tiles);

  /** The one that is drawn on. A variant with art of its own stands still. */
  readonly frame?: number = $derived.by(() => {
    const { tile, orientation } = this.session.selection;
    if (!tile?.frames || ownArtKey(this.session.tileset, tile, orientation) !== undefined)
      return undefined;
    return Math.min(this.wantedFrame, tile.frames.length - 1);
  });

  /** Made again only when the sample or its colours change. */
  private readonly picture = $derived.by(() => {
    const { sample } = this.session.selection;
    const tiles = this.colors;
    return sample && pictureOf({ ...untrack(() => this.session.tileset), tiles }, sample);
  });

  readonly target?: DrawTarget = $derived.by(() => {
    const { tileset, selection } = this.session;
    if (selection.sample) return sampleTarget(tileset, selection.sample, this.picture!);
    const { tile, orientation } = selection;
    if (this.frame !== undefined) return frameTarget(tileset, tile!, orientation, this.frame);
    return tile && variantTarget(tileset, tile, orientation);
  });

  /** The cells that strokes stay in, if they do. */
  readonly confines?: FootprintArt = $derived.by(() => {
    return this.keepsInCell && !this.session.projection.fillsCell ? this.target?.whole : undefined;
  });

  constructor(readonly session: Session) {
    this.currentMarquee = session.perDocument(
      () => new Marquee(session.document, () => this.target),
    );
    this.confinement = session.perDocument(() => new Confinement());
    session.onOpen(() => this.picture && this.takeColorFrom(this.picture));
  }

  /** Until the author says, it depends on whether the art has room round its cell. */
  get keepsInCell(): boolean {
    const { cell, tileSize } = this.session.projection;
    return this.confinement().choice ?? sameSize(cell, tileSize);
  }

  set keepsInCell(choice: boolean) {
    this.confinement().choice = choice;
  }

  get marquee(): Marquee {
    return this.currentMarquee();
  }

  /** Takes a colour of the sample that shows on its background. */
  takeColorFrom(sample: Raster): void {
    const uses = [...colorUses([sample])].sort((a, b) => b[1] - a[1]);
    const [background, ...others] = uses.map(([color]) => color);
    const inks = others.filter((other) => other !== CLEAR);
    const shows = (ink: Color): boolean =>
      Math.abs(brightness(ink) - brightness(background)) >= LEAST_CONTRAST;
    const color = inks.find(shows) ?? inks.at(0) ?? background;
    if (color !== CLEAR) this.color = color;
  }

  /** Picking a colour switches to a tool that paints with it. */
  choose(color: Color): void {
    this.color = color;
    if (['eraser', 'picker', 'select', 'pattern'].includes(this.tool)) this.tool = 'pencil';
  }
}

export const [useDrawing, provideDrawing] = createContext<Drawing>();
