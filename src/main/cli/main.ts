#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError, messageOf } from '../../core/errors';
import { EXIT, report } from './output';
import { createProgram } from './program';

// A reader such as `head` may stop listening before the map has all been written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed the help or the complaint.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    report(error instanceof InputError ? error.message : `internal error: ${messageOf(error)}`);
    process.exitCode = EXIT.badInput;
  }
}
