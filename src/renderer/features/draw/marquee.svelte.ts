import type { Tileset } from '../../../core/document/model';
import { rectOf } from '../../../core/pixels/floating';
import type { Floating } from '../../../core/pixels/floating';
import type { Rect } from '../../../core/points';
import type { OpenDocument } from '../../session/document.svelte';
import type { DrawTarget } from './draw-target';

interface State {
  readonly rect: Rect;
  /** Once moved or pasted, the pixels float until the art is changed in some other way. */
  readonly floating?: Floating;
  /** The document before the pixels began to float, and as it is with them. */
  readonly documents?: readonly [before: Tileset, after: Tileset];
}

interface Marked {
  readonly key?: string;
  /** Where it was last seen. Versions of the art that it does not know take this. */
  latest: Rect;
  /** By version of the art, so that undo takes the selection back along with its pixels. */
  readonly states: WeakMap<object, State>;
}

const NO_ART = {};

/** The selected pixels of the variant or sample on the canvas. */
export class Marquee {
  private marked?: Marked = $state.raw();

  constructor(
    private readonly document: OpenDocument,
    private readonly target: () => DrawTarget | undefined,
  ) {}

  get rect(): Rect | undefined {
    return this.state?.rect;
  }

  get floating(): Floating | undefined {
    return this.state?.floating;
  }

  /** The document without the floating pixels, so that moving them leaves nothing on linked edges. */
  get base(): Tileset {
    const documents = this.state?.documents;
    return documents ? this.target()!.without(...documents) : this.document.tileset;
  }

  select(rect: Rect | undefined): void {
    const states = new WeakMap(rect && [[this.version, { rect }]]);
    this.marked = rect && { key: this.target()?.key, latest: rect, states };
  }

  /** Call this once the document shows these pixels over `base`. */
  float(floating: Floating, base: Tileset): void {
    const rect = rectOf(floating);
    if (!this.state) this.select(rect);
    const documents = [base, this.document.tileset] as const;
    this.marked!.states.set(this.version, { rect, floating, documents });
    this.marked = { ...this.marked!, latest: rect };
  }

  /** Gives a function that puts the selection back as it is now. */
  remember(): () => void {
    const { marked, state, version } = this;
    if (state) marked?.states.set(version, state);
    return () => {
      if (state) marked?.states.set(version, state);
      this.marked = marked && { ...marked };
    };
  }

  private get version(): object {
    return this.target()?.version ?? NO_ART;
  }

  private get state(): State | undefined {
    const { marked } = this;
    if (!marked || marked.key !== this.target()?.key) return undefined;
    const state = marked.states.get(this.version) ?? { rect: marked.latest };
    marked.latest = state.rect;
    return state;
  }
}
