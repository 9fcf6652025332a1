import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import * as z from 'zod';
import { messageOf } from '../../core/errors';
import { printJson } from '../../core/formats/text/json';
import { LAYOUTS, THEMES } from '../../protocol/calls';
import { readText } from '../files/disk';
import { writeWhole } from '../files/replace';

const RECENT_FILES = 10;

const schema = z.looseObject({
  theme: z.enum(THEMES).catch('dark'),
  layout: z.enum(LAYOUTS).optional().catch(undefined),
  checklist: z.boolean().optional().catch(undefined),
  recent: z.array(z.string()).catch([]),
  /** Where the desktop's window was last closed. */
  window: z
    .object({
      bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() }),
      isMaximized: z.boolean(),
    })
    .optional()
    .catch(undefined),
});

type Values = z.infer<typeof schema>;

/** What the editor remembers between launches. Read afresh each time, as windows share the file. */
export class Settings {
  private readonly path: string;

  constructor(
    readonly folder: string = process.env.TILEWRIGHT_CONFIG_DIR ??
      envPaths('tilewright', { suffix: '' }).config,
  ) {
    this.path = join(folder, 'settings.json');
  }

  read(): Values {
    try {
      return schema.parse(JSON.parse(readText(this.path)));
    } catch {
      return schema.parse({});
    }
  }

  update(changes: Partial<Values>): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      writeWhole(this.path, printJson({ ...this.read(), ...changes }));
    } catch (error) {
      // Not worth failing the open or save that brought us here.
      console.error(`${this.path}: ${messageOf(error)}`);
    }
  }

  noteRecent(path: string): void {
    this.update({ recent: [...new Set([path, ...this.read().recent])].slice(0, RECENT_FILES) });
  }
}
