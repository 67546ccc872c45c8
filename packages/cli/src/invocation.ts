// What surrounds every command: Ctrl-C, notes and progress, the printing of its report, and its exit status.
import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { InputError, type ProgressListener } from '@radiograd/core';
import { printable } from '@radiograd/report';
import type { CommonFlags, TrialFlags } from './flags.ts';
import { progressLine } from './progress.ts';

export interface Invocation {
  readonly signal: AbortSignal;
  readonly onProgress: ProgressListener;
  /** Tells the user something, on standard error. */
  note(...sentences: readonly string[]): void;
  /** Prints a finished part of the report without waiting for the rest. With `--json` it does nothing. */
  printEarly(text: string): Promise<void>;
}

export interface Report {
  /** What `--json` prints. */
  readonly json: object;
  /** What is printed otherwise, in pieces. */
  readonly text: Iterable<string>;
}

/** A command. Each one states the types of its own arguments and flags. */
export type Run = (args: never, flags: never, invocation: Invocation) => Promise<Report>;

const STATUS = { success: 0, failure: 1, badInput: 2, interrupted: 130 } as const;

/** After Ctrl-C, the time that files being written get to finish. */
const GRACE_MS = 1000;

/** Node's stream says nothing when a disk fills up in the middle of a piece. */
function printToFile(piece: string): void {
  try {
    writeFileSync(process.stdout.fd, piece);
  } catch (error) {
    process.stdout.emit('error', error);
  }
}

async function print(pieces: Iterable<string>): Promise<void> {
  const isFile = fstatSync(process.stdout.fd).isFile();
  for (const piece of pieces) {
    if (isFile) printToFile(piece);
    else if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
  }
}

/** Runs a command and returns its exit status. */
export async function runInvocation(
  run: Run,
  args: readonly unknown[],
  flags: CommonFlags & Partial<TrialFlags>,
): Promise<number> {
  const progress = progressLine(process.stderr);
  function note(...sentences: readonly string[]): void {
    progress.clear();
    process.stderr.write(sentences.map((sentence) => `${printable(sentence)}\n`).join(''));
  }

  async function printEarly(text: string): Promise<void> {
    progress.clear();
    if (!flags.json) await print([text]);
  }

  const interruption = new AbortController();
  const { signal } = interruption;
  process.once('SIGINT', () => {
    interruption.abort();
    note('Stopped.');
    setTimeout(() => process.exit(STATUS.interrupted), GRACE_MS).unref();
  });

  try {
    const invocation = { signal, note, printEarly, onProgress: progress.show };
    // What the work will run on is checked before any of it is prepared.
    if (flags.queue !== undefined) await (await import('@radiograd/queue')).redisQueue(flags.queue).check();
    else if (flags.backend !== 'auto') await (await import('./resources.ts')).openBackend(flags, invocation);
    const report = await run(args as never, flags as never, invocation);
    signal.throwIfAborted();
    progress.clear();
    await print(flags.json ? [printable(JSON.stringify(report.json)), '\n'] : report.text);
    return STATUS.success;
  } catch (error) {
    if (signal.aborted) return STATUS.interrupted;
    if (error instanceof InputError) {
      note(...`Error: ${error.message}`.split('\n'));
      return STATUS.badInput;
    }
    note(...String((error as Error).stack ?? error).split('\n'));
    return STATUS.failure;
  }
}
