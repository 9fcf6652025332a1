import { InputError, messageOf } from '../../../core/errors';
import { channels } from '../../../core/pixels/color';
import type { Floating } from '../../../core/pixels/floating';
import type { Raster } from '../../../core/pixels/raster';
import { sameSize } from '../../../core/points';
import type { Host } from '../../host/connect';

type Clip = Pick<Floating, 'piece' | 'at'>;

const PNG = 'image/png';

/** Pixels on the system's clipboard. */
export class PixelClipboard {
  /** What was last copied here, with its place and its exact colours. */
  private own?: Clip;

  constructor(private readonly host: Host) {}

  async write({ piece, at }: Clip): Promise<void> {
    this.own = { piece, at };
    const png = this.host
      .encodeImage(piece)
      .then((bytes) => new Blob([bytes.slice()], { type: PNG }));
    await navigator.clipboard.write([new ClipboardItem({ [PNG]: png })]);
  }

  async read(): Promise<Clip> {
    // A browser may refuse to show its clipboard. Copies made here still work then.
    const items = await navigator.clipboard.read().catch(() => undefined);
    if (!items && this.own) return this.own;
    if (!items) throw new InputError('The browser does not let this page read the clipboard.');
    const image = await items.find(({ types }) => types.includes(PNG))?.getType(PNG);
    if (!image) throw new InputError('The clipboard holds no image.');
    const piece = await this.host
      .decodeTileImage(new Uint8Array(await image.arrayBuffer()))
      .catch((error: unknown) => {
        throw new InputError(`The clipboard’s image ${messageOf(error)}.`);
      });
    return this.own && looksAlike(this.own.piece, piece) ? this.own : { piece, at: { x: 0, y: 0 } };
  }
}

/** The system's clipboard rounds half-clear colours. */
function looksAlike(a: Raster, b: Raster): boolean {
  const isNear = (color: number, index: number): boolean => {
    const [ours, theirs] = [channels(color), channels(b.pixels[index])];
    return (
      ours[3] === theirs[3] && ours.every((byte, at) => Math.abs(byte - theirs[at]) * ours[3] < 255)
    );
  };
  return sameSize(a, b) && a.pixels.every(isNear);
}
