#!/usr/bin/env node
import { CommanderError } from 'commander';
import { program } from './program.ts';

// A reader such as `head` has all that it wants when it closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  process.stderr.write(`Error: Cannot write to standard output (${error.code}).\n`);
  process.exit(1);
});
process.stderr.on('error', () => {});

program.parseAsync().catch((error) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : 2;
});
