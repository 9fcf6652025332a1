#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError, messageOf } from '../../core/errors';
import { reasonOf } from '../files/disk';
import { ConflictError } from '../files/writer';
import { EXIT, report } from './output';
import { createProgram } from './program';

function fail(message: string): void {
  report(message);
  process.exitCode = EXIT.badInput;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening once it has all that it wants.
  if (error.code === 'EPIPE') return;
  fail(`standard output: cannot be written: ${reasonOf(error) ?? error.message}`);
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed the help or the complaint.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else if (error instanceof ConflictError) {
    fail(
      `${error.message}\nNothing was written. Choose another name, or add --force, which keeps a copy of what it replaces.`,
    );
  } else {
    fail(error instanceof InputError ? error.message : `internal error: ${messageOf(error)}`);
  }
}
