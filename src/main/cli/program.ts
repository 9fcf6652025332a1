import { Command, Option } from 'commander';
import { version } from '../../../package.json';
import { writeRuntime } from '../files/export';
import { readTileset } from '../files/tileset';
import type { WorkerFactory } from '../services/inquiry-service';
import { addCheckCommand } from './check';
import { runGenerate } from './generate';
import { addImportCommand } from './import';
import type { EditorOptions } from './launch';
import { addLearnCommand } from './learn';
import { addMapOptions, wholeNumber } from './options';
import { refuseToOverwrite } from './output';
import { addStatsCommand } from './stats';

export function createProgram(createWorker: WorkerFactory): Command {
  const program = new Command('tilewright')
    .description('Edit Wave Function Collapse tilesets, and generate maps from them.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .enablePositionalOptions()
    .argument('[file]', 'a tileset to open in the editor')
    .option('--browser', 'serve the editor to a browser, and print its address')
    .option('--port <n>', 'the port for the browser (default: any free one)', wholeNumber(0, 65535))
    .option('--no-open', 'do not start a browser')
    .action(async (file: string | undefined, options: EditorOptions) => {
      // Loaded late, so that the other commands start without the server.
      const { launchEditor } = await import('./launch');
      await launchEditor(file, options, createWorker);
    });

  addMapOptions(
    program
      .command('generate')
      .description('make one map')
      .argument('<file>', 'the tileset')
      .option('--out <file>', 'a .json or .png file (default: JSON on standard output)'),
  ).action(runGenerate);

  addCheckCommand(program);
  addStatsCommand(program);

  program
    .command('export')
    .description('write the tileset for another program')
    .argument('<file>', 'the tileset')
    .addOption(new Option('--format <name>').choices(['runtime']).makeOptionMandatory())
    .requiredOption('--out <file>', 'the JSON file; its atlas is written beside it')
    .action((file: string, { out }: { out: string }) => {
      refuseToOverwrite(file, out);
      writeRuntime(out, readTileset(file));
    });

  addImportCommand(program);
  addLearnCommand(program);

  return program;
}
