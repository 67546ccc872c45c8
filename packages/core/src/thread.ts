import { InputError } from './input-error.ts';

const MAX_THREADS = 1024;

export function checkThreads(threads: number): number {
  if (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS) return threads;
  throw new InputError(`threads must be a whole number from 1 to ${MAX_THREADS}, not ${threads}.`);
}

/** A worker thread, the same in Node and in a browser. */
export interface Thread {
  post(message: unknown): void;
  /** Whether the thread keeps a Node process from exiting. It does at first. */
  keepAlive(alive: boolean): void;
  stop(): void;
}

export interface ThreadListeners {
  onMessage(message: unknown): void;
  /** The thread threw or ended without being stopped. */
  onDeath(error: Error): void;
}

/** A worker's side of the channel. */
export interface Port {
  post(message: unknown): void;
  listen(onMessage: (message: unknown) => void): void;
}

/**
 * What a thread runs: a module's URL, or the source text of a function that takes the `Port`. Source text
 * starts fastest and survives any bundler, but can import nothing.
 */
export type ThreadCode = URL | string;
