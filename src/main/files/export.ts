import { mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { within } from '../../core/errors';
import type { Plan, Stampable } from '../../core/export/plan';
import type { SheetLink } from '../../core/tileset/model';
import { attempt, writeTogether } from './disk';
import type { Write } from './disk';
import { checkNamedFile, judgeStampedFile, spareLinkedSheets } from './ownership';
import { encodePng } from './png';
import { stamped } from './stamps';

interface Setting {
  /** The tileset's own. */
  readonly links?: readonly SheetLink[];
  /** A batch has other files than `path`, which share its side files. */
  readonly targets?: readonly string[];
}

/** Carries out a plan. Making one checks every file that it would write, and writes none. */
export class Export<Input> {
  readonly omissions: readonly string[];
  /** About files that are left as someone edited them. */
  readonly warnings: string[] = [];
  private waiting: Write[];

  /** The side files are named after `path`. */
  constructor(
    private readonly plan: Plan<Input>,
    private readonly path: string,
    { links = [], targets = [path] }: Setting = {},
  ) {
    spareLinkedSheets(links, targets);
    for (const target of targets) within(target, () => checkNamedFile(target));
    const names = new Set(targets.map((target) => basename(target)));
    this.omissions = plan.omissions;
    this.waiting = plan.sides.flatMap((side) => {
      const sidePath = join(dirname(path), side.name);
      const contents = within(path, () => side.contents());
      const { bytes, stamp } = stamped(contents, basename(path), side.numbering);
      const claim = { stamp, isNamed: false, maps: side.numbering ? names : undefined };
      const verdict = within(sidePath, () => judgeStampedFile(sidePath, claim));
      if (verdict === 'keep-edits') {
        this.warnings.push(
          `${side.name} was edited after it was exported, so it is kept without your latest changes. Delete it to get them.`,
        );
      }
      return verdict === 'write' ? [{ path: sidePath, bytes }] : [];
    });
    spareLinkedSheets(
      links,
      this.waiting.map((side) => side.path),
    );
  }

  write(input: Input, target: string = this.path): void {
    const named = within(target, () => {
      const contents = this.plan.contents(input);
      if (typeof contents === 'function') return this.stampedWrites(target, contents);
      return [
        { path: target, bytes: typeof contents === 'string' ? contents : encodePng(contents) },
      ];
    });
    for (const { path } of this.waiting) {
      within(path, () =>
        attempt('cannot be written', () => mkdirSync(dirname(path), { recursive: true })),
      );
    }
    // An old map with a new atlas would show the wrong tiles.
    writeTogether([...this.waiting, ...named]);
    this.waiting = [];
  }

  private stampedWrites(path: string, contents: Stampable): Write[] {
    const { bytes, stamp } = stamped(contents, basename(path));
    return judgeStampedFile(path, { stamp, isNamed: true }) === 'write' ? [{ path, bytes }] : [];
  }
}
