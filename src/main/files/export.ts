import { basename, dirname, join } from 'node:path';
import { InputError, within } from '../../core/errors';
import type {
  ExportPlan,
  SideFile,
  Stampable,
  TileNumbering,
} from '../../core/formats/export/exporter';
import type { Scene } from '../../core/formats/export/scene';
import type { Raster } from '../../core/pixels/raster';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file/tileset-file';
import { hasExtension } from '../../protocol/files';
import { namesIn } from './disk';
import { encodePng } from './png';
import { digestOf, digestOfOutput, readStamp, stamped, stampedBytes } from './stamps';
import type { StampedFile } from './stamps';
import { checkFolderOf, contentsOf, EXISTS, Writer } from './writer';
import type { AddFile, OutputFile, WriterOptions } from './writer';

export interface ExportSettings extends WriterOptions {
  /** A batch's files, which are written in place of `path` and share its side files. */
  readonly batch?: readonly string[];
  /** When nobody has named `path` this time: the digest of what the last export wrote there. */
  readonly lastDigest?: string;
  /** Whether replacing `path` takes consent whatever it holds, as it does in a file dialog. */
  readonly alwaysAsks?: boolean;
}

export type ExportItems<Input> = Iterable<readonly [input: Input, target?: string]>;

interface Written {
  readonly written: number;
  /** The folder with the copies of replaced files, if any were made. */
  readonly copies?: string;
}

interface PreparedSide<Input> {
  readonly side: SideFile<Input>;
  readonly file: OutputFile;
  readonly bytes: Buffer;
  readonly renumbered?: TileNumbering;
}

/** Carries out a plan, wholly or not at all. Making one checks every file, and writes none. */
export class Export<Input> {
  /** About files that are left as someone edited them. */
  readonly warnings: string[] = [];
  private readonly writer: Writer;
  private readonly sides: PreparedSide<Input>[];
  /** Where a batch lists the digests of its files, if their kind has no place for a stamp. */
  private readonly manifest?: string;
  /** By file name. Absent if the user has named the one file. */
  private readonly lastDigests?: Map<string, string>;
  /** What has been handed to the writer so far. */
  private readonly targets: string[] = [];
  private readonly needed = new Set<PreparedSide<Input>>();
  private readonly digests = new Map<string, string>();

  /** For any plan. The constructor serves those whose side files hold no scene. */
  static async of<Input>(
    plan: ExportPlan<Input>,
    path: string,
    settings?: ExportSettings,
  ): Promise<Export<Input>> {
    const scenes = new Map<SideFile<Input>, StampedFile>();
    for (const side of plan.sides.filter(({ isScene }) => isScene)) {
      const scene = within(path, () => side.contents() as Scene);
      scenes.set(side, await stampedBytes((stamp) => encodeScene(scene, stamp), basename(path)));
    }
    return new Export(plan, path, settings, scenes);
  }

  /** The side files are named after `path`. */
  constructor(
    private readonly plan: ExportPlan<Input>,
    private readonly path: string,
    private readonly settings: ExportSettings = {},
    scenes?: ReadonlyMap<SideFile<Input>, StampedFile>,
  ) {
    const { batch, lastDigest, alwaysAsks } = settings;
    if (hasExtension(path, TILESET_EXTENSION)) {
      throw new InputError(
        `${path}: an export cannot be named *${TILESET_EXTENSION}, as tilesets are`,
      );
    }
    checkFolderOf(path);
    if (batch && !plan.isStamped) {
      this.manifest = join(dirname(path), `.${basename(path)}.tilewright`);
      this.lastDigests = readManifest(this.manifest);
    } else if (lastDigest) this.lastDigests = new Map([[basename(path), lastDigest]]);
    const targets = batch ?? [path];
    const sidePaths = plan.sides.map(({ name }) => join(dirname(path), name));
    const together = sidePaths.length > 0 ? [...targets, ...sidePaths] : [];
    this.writer = new Writer({ ...settings, together });
    this.sides = plan.sides.flatMap((side) => this.prepare(side, scenes?.get(side)) ?? []);

    const sides = this.sideFilesFor(targets);
    // One stamped file is judged by its new contents too, so it waits unless consent is needed anyway.
    const waits = plan.isStamped && !batch && !alwaysAsks;
    if (waits && this.writer.conflictsAmong(sides).length === 0) return;
    this.writer.check([...targets.map((it) => this.outputAt(it)), ...sides]);
  }

  /** For any plan. */
  async carryOut(items: ExportItems<Input>): Promise<Written> {
    if (!this.plan.isScene) return this.write(items);
    const copies = await this.writer.writeAwaited(async (add) => {
      for (const [input, target = this.path] of items) {
        const scene = within(target, () => this.plan.contents(input) as Scene);
        this.addTarget(add, input, target, await encodeScene(scene));
      }
      this.addTheRest(add);
    });
    return { written: this.targets.length, copies };
  }

  /** For any plan but a scene's. */
  write(items: ExportItems<Input>): Written {
    const copies = this.writer.write((add) => {
      for (const [input, target = this.path] of items) {
        const bytes = within(target, () => this.bytesFor(input, target));
        this.addTarget(add, input, target, bytes);
      }
      this.addTheRest(add);
    });
    return { written: this.targets.length, copies };
  }

  private addTarget(add: AddFile, input: Input, target: string, bytes?: Buffer): void {
    this.targets.push(target);
    for (const it of this.sides) if (it.side.isNeededBy?.(input) ?? true) this.needed.add(it);
    if (bytes) add(this.outputAt(target), bytes);
    if (bytes && this.manifest) this.digests.set(basename(target), digestOfOutput(bytes));
  }

  /** The side files that the targets need, and a batch's manifest. */
  private addTheRest(add: AddFile): void {
    if (this.targets.length === 0) return;
    this.sideFilesFor(this.targets).forEach((file, at) => {
      if (this.needed.has(this.sides[at])) add(file, this.sides[at].bytes);
    });
    const digests = new Map([...(this.lastDigests ?? []), ...this.digests]);
    if (this.manifest) add({ path: this.manifest }, printManifest(digests));
  }

  private outputAt(path: string): OutputFile {
    const name = basename(path);
    const { isStamped, signature, numbering } = this.plan;
    const lastDigest = this.lastDigests && (this.lastDigests.get(name) ?? '');
    const conflict = this.settings.alwaysAsks ? EXISTS : undefined;
    if (!isStamped) return { path, signature, lastDigest, conflict };
    const old = numbering && earlierStamp(path, name);
    const isRenumbered = old && old.numbering !== digestOf(numbering.key);
    return { path, owner: name, conflict: (isRenumbered && otherUse(path, numbering)) || conflict };
  }

  /** Nothing, if the file has been edited and the export has nothing new for it. */
  private bytesFor(input: Input, target: string): Buffer | undefined {
    const contents = this.plan.contents(input);
    if (typeof contents === 'string' || contents instanceof Uint8Array)
      return Buffer.from(contents);
    if (typeof contents !== 'function') return encodePng(contents as Raster);
    const { bytes, stamp } = stamped(contents, basename(target), this.plan.numbering?.key);
    const old = earlierStamp(target, stamp.owner);
    if (old && old.numbering !== stamp.numbering) {
      this.warnings.push('The tiles have new numbers, so any map that uses the file is affected.');
    }
    if (!old?.isEdited || old.contents !== stamp.contents || this.settings.backup) return bytes;
    this.warnings.push(
      `${basename(target)} keeps its edits, as the export has nothing new for it.`,
    );
    return undefined;
  }

  /** Nothing, if the file that is there still serves. */
  private prepare(side: SideFile<Input>, encoded?: StampedFile): PreparedSide<Input> | undefined {
    const path = join(dirname(this.path), side.name);
    const contents = (): Raster | Stampable =>
      within(this.path, () => side.contents() as Raster | Stampable);
    const { bytes, stamp } =
      encoded ?? stamped(contents(), basename(this.path), side.numbering?.key);
    const old = within(path, () => earlierStamp(path, stamp.owner));
    if (old?.contents === stamp.contents) return undefined;
    const keepsNumbers = side.numbering && old?.numbering === stamp.numbering;
    if (keepsNumbers && old?.isEdited) {
      this.warnings.push(
        `${side.name} was edited after it was exported, so it is kept without your latest changes. Delete it to get them.`,
      );
      return undefined;
    }
    const renumbered = old && !keepsNumbers ? side.numbering : undefined;
    return { side, file: { path, owner: stamp.owner }, bytes, renumbered };
  }

  private sideFilesFor(targets: readonly string[]): OutputFile[] {
    const names = new Set(targets.map((target) => basename(target)));
    return this.sides.map(({ file, renumbered }) => ({
      ...file,
      conflict: renumbered && otherUse(file.path, renumbered, names),
    }));
  }
}

/** Its library is loaded late, so that no other command waits for it. */
async function encodeScene(scene: Scene, stamp?: string): Promise<Buffer> {
  const { encodeGlb } = await import('./glb');
  return encodeGlb(scene, stamp);
}

function readManifest(path: string): Map<string, string> {
  const lines = (contentsOf(path)?.toString() ?? '').matchAll(/^(\w+) (.+)$/gm);
  return new Map([...lines].map(([, digest, name]) => [name, digest]));
}

function printManifest(digests: ReadonlyMap<string, string>): string {
  return [...digests].map(([name, digest]) => `${digest} ${name}\n`).join('');
}

/** The stamp of the file that is there, if the same export wrote it. */
function earlierStamp(path: string, owner: string): ReturnType<typeof readStamp> {
  const contents = contentsOf(path);
  const old = contents && readStamp(contents);
  return old?.owner.toLowerCase() === owner.toLowerCase() ? old : undefined;
}

/** Why a file cannot be renumbered, if a map in its folder uses it. */
function otherUse(
  path: string,
  { mapNames, references }: TileNumbering,
  except?: ReadonlySet<string>,
): string | undefined {
  const folder = dirname(path);
  const user = namesIn(folder)
    .filter((other) => mapNames.test(other) && !except?.has(other))
    .find((other) => {
      const map = contentsOf(join(folder, other));
      return references.some((reference) => map?.includes(reference));
    });
  return user && `also serves ${user}, whose tiles would be scrambled`;
}
