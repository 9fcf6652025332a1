import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, within } from '../../core/errors';
import type { Plan } from '../../core/export/plan';
import { planMap } from '../../core/export/plan-map';
import { planTileset } from '../../core/export/plan-tileset';
import { FORMATS } from '../../core/export/settings';
import type { Exported, ExportJob } from '../../protocol/calls';
import { Export } from '../files/export';
import { notChosen, safeName } from './documents';
import type { Documents } from './documents';

/** One window's exports. */
export class Exports {
  /** When each file that was exported to had last changed, just after that. */
  private readonly written = new Map<string, number | undefined>();

  constructor(private readonly documents: Documents) {}

  async choose(job: ExportJob): Promise<Exported | null> {
    const { label, extension } = FORMATS[job.format];
    const kind = { kind: label, extension };
    const path = await this.documents.chooseTarget('Export', safeName(stemFor(job), kind), kind);
    return path === null ? null : this.write(job, path);
  }

  /** No dialog asks about replacing the file, so it must be as the last export left it. */
  again(job: ExportJob, path: string): Exported {
    if (!this.written.has(path)) throw notChosen(path);
    const changed = changeTime(path);
    if (changed !== undefined && changed !== this.written.get(path)) {
      throw new InputError(
        `${path} has changed since it was exported. To replace it, choose it again with Export.`,
      );
    }
    return this.write(job, path);
  }

  private write(job: ExportJob, path: string): Exported {
    const { tileset, options } = job;
    const name = basename(path);
    const carryOut = <Input>(input: Input, makePlan: () => Plan<Input>): Exported => {
      const files = new Export(within(path, makePlan), path, { links: tileset.links });
      files.write(input);
      this.written.set(path, changeTime(path));
      return { path, omissions: files.omissions, warnings: files.warnings };
    };
    return 'layout' in job
      ? carryOut(job, () => planMap(tileset, job.map, { ...job, name }))
      : carryOut(undefined, () => planTileset(tileset, { format: job.format, name, options }));
  }
}

function stemFor(job: ExportJob): string {
  const { name } = job.tileset;
  if ('map' in job) return `${name} ${job.map.id}`;
  return job.format === 'runtime' ? `${name}.runtime` : name;
}

function changeTime(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}
