// The rest of this package, and the libraries under it, load only when a queue is used.
import type { JobQueue, QueueKind } from '@radiograd/core';
import { codeVersion } from '@radiograd/files';
import { parseAddress } from './address.ts';
import type { Member } from './server.ts';

export interface QueueOptions {
  /** Hears why a run is waiting: it has no worker, or has lost the server. By default, `console.warn`. */
  onNote?(sentence: string): void;
}

export interface RedisQueue extends JobQueue {
  /** Fails if the server cannot be used, for a caller with long work to do before its first job. */
  check(): Promise<void>;
}

const VERSION_DIGITS = 12;
const LEASE_MS = 10_000;
const MOST_QUEUED = 1000;

function memberOf(url: string, { onNote = console.warn }: QueueOptions): Member {
  return { address: parseAddress(url), version: codeVersion().slice(0, VERSION_DIGITS), onNote };
}

/** Makes a listener that speaks when the last worker of our version goes, and when one comes again. */
function reportWorkers({ address, version, onNote }: Member): (versions: readonly string[]) => void {
  const present = 'A worker has connected.';
  let said = present;
  return (versions) => {
    const advice =
      versions.length === 0
        ? 'Start one with "radiograd worker --queue URL".'
        : `Workers of another version (${versions.join(', ')}) refuse these jobs: install the same build on both.`;
    const absent = `Waiting: no worker of version ${version} is connected to ${address.name}. ${advice}`;
    const news = versions.includes(version) ? present : absent;
    if (news !== said) onNote(news);
    said = news;
  };
}

/** The queue on a Valkey or Redis server. It connects only while it has work, so there is nothing to close. */
export function redisQueue(url: string, options: QueueOptions = {}): RedisQueue {
  const member = memberOf(url, options);
  const client = { ...member, mostQueued: MOST_QUEUED, onWorkers: reportWorkers(member) };
  return {
    withWorkers: async (work, use) => (await import('./client.ts')).withWorkers(client, work, use),
    async check(): Promise<void> {
      const { openServer } = await import('./server.ts');
      const { queue, close } = await openServer(member);
      await close(queue.waitUntilReady());
    },
  };
}

export interface WorkerOptions extends QueueOptions {
  readonly kinds: readonly QueueKind[];
  readonly threads: number;
  readonly signal: AbortSignal;
}

/** Runs a queue's jobs until the signal stops it, and gives how many it finished. */
export async function runWorker(url: string, options: WorkerOptions): Promise<number> {
  const member = memberOf(url, options);
  return (await import('./worker.ts')).work({ ...options, ...member, leaseMs: LEASE_MS });
}
