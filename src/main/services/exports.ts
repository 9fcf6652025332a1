import { basename } from 'node:path';
import { within } from '../../core/errors';
import type { ExportPlan } from '../../core/formats/export/exporter';
import { EXPORTERS, planMap, planTileset } from '../../core/formats/exporters';
import type { Exported, ExportJob } from '../../protocol/calls';
import { Export } from '../files/export';
import type { ExportSettings } from '../files/export';
import { DiskGameFiles } from '../files/game-files';
import { digestOfOutput } from '../files/stamps';
import { contentsOf } from '../files/writer';
import type { Documents } from './documents';
import { notChosen, safeName } from './file-dialogs';

/** One window's exports. */
export class Exports {
  /** The digest of what was last exported to each path. */
  private readonly written = new Map<string, string>();

  constructor(private readonly documents: Documents) {}

  async choose(job: ExportJob): Promise<Exported | null> {
    const { label, extension, nameSuffix = '' } = EXPORTERS[job.format];
    const stem = 'map' in job ? `${job.tileset.name} ${job.map.id}` : job.tileset.name;
    const kind = { kind: label, extension };
    const suggestedName = safeName(stem + nameSuffix, kind);
    return this.documents.dialogs.writeChosen(
      { title: 'Export', suggestedName, ...kind },
      (path, backup) => this.write(job, path, { backup, alwaysAsks: true }),
    );
  }

  /** No dialog has named the file this time, so it must be as the last export left it. */
  async again(job: ExportJob, path: string): Promise<Exported | null> {
    if (!this.written.has(path)) throw notChosen(path);
    const lastDigest = this.written.get(path);
    return this.documents.dialogs.writeOrAsk(
      path,
      (backup) => this.write(job, path, { backup, lastDigest }),
      {
        rename: () => this.choose(job),
      },
    );
  }

  private write(job: ExportJob, path: string, settings: ExportSettings): Promise<Exported> {
    const { tileset, options } = job;
    const target = { name: basename(path), options, files: new DiskGameFiles(path) };
    const carryOut = async <Input>(
      input: Input,
      makePlan: () => ExportPlan<Input>,
    ): Promise<Exported> => {
      const plan = within(path, makePlan);
      const files = await Export.of(plan, path, {
        ...settings,
        inputs: [...this.documents.inputsOf(tileset), ...target.files.paths],
      });
      await files.carryOut([[input]]);
      this.written.set(path, digestOfOutput(contentsOf(path) ?? Buffer.alloc(0)));
      return { path, omissions: plan.omissions, warnings: files.warnings };
    };
    return 'layouts' in job
      ? carryOut(job, () => planMap(tileset, job.map, { ...target, format: job.format }))
      : carryOut(undefined, () => planTileset(tileset, { ...target, format: job.format }));
  }
}
