import { Command } from 'commander';
import { version } from '../../../package.json';
import { addCheckCommand } from './check';
import { addExportCommand } from './export';
import { addGenerateCommand } from './generate';
import { addImportCommand } from './import';
import type { EditorOptions } from './launch';
import { addLearnCommand } from './learn';
import { wholeNumber } from './options';
import { print } from './output';
import { addReloadCommand } from './reload';
import { addStatsCommand } from './stats';

export function createProgram(): Command {
  const program = new Command('tilewright')
    .description('Edit Wave Function Collapse tilesets, and generate maps from them.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: print })
    .showHelpAfterError('Add --help to see the usage.')
    .enablePositionalOptions()
    .argument('[file]', 'a tileset to open in the editor')
    .option('--browser', 'serve the editor to a browser, and print its address')
    .option('--port <n>', 'the port for the browser (default: any free one)', wholeNumber(0, 65535))
    .option('--no-open', 'do not start a browser')
    .action(async (file: string | undefined, options: EditorOptions) => {
      // Loaded late, so that the other commands start without the server.
      const { launchEditor } = await import('./launch');
      await launchEditor(file, options);
    });

  addGenerateCommand(program);
  addCheckCommand(program);
  addStatsCommand(program);
  addExportCommand(program);
  addImportCommand(program);
  addReloadCommand(program);
  addLearnCommand(program);

  return program;
}
