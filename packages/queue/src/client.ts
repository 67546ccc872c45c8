// The side that has jobs. It alone knows what is still wanted, so it puts back whatever the server has lost.
import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError, type QueueAnswer, type QueueWork, type RunOnQueue } from '@radiograd/core';
import { stringify } from 'devalue';
import { createGate } from './gate.ts';
import { fetchParcel, hasParcel, type Parcel, pack, sendParcel } from './parcel.ts';
import { dataKey, KEPT_MS, type Outcome, outcomeKey, type Ticket } from './protocol.ts';
import { ignore, type Member, openServer } from './server.ts';
import { serverError } from './server-error.ts';

export interface Client extends Member {
  /** Further jobs wait here, since each check asks after every job on the server, and each withdrawal searches them. */
  readonly mostQueued: number;
  /** Hears, again and again while jobs wait, the versions of the workers that are connected. */
  onWorkers(versions: readonly string[]): void;
}

interface Wanted {
  readonly ticket: Ticket;
  readonly answer: Promise<QueueAnswer>;
  isSent: boolean;
  resolve(answer: QueueAnswer): void;
  reject(reason: unknown): void;
}

const CHECK_EVERY_MS = 1000;

function wantedOf(ticket: Ticket): Wanted {
  let settle: Pick<Wanted, 'resolve' | 'reject'> = { resolve: ignore, reject: ignore };
  const answer = new Promise<QueueAnswer>((resolve, reject) => {
    settle = { resolve, reject };
  });
  return { ticket, answer, isSent: false, ...settle };
}

function resultOrError(outcome: Outcome): unknown {
  if ('result' in outcome) return outcome.result;
  return outcome.isInputError ? new InputError(outcome.error) : new Error(outcome.error);
}

export async function withWorkers<Data, Value>(
  client: Client,
  { kind, data, jobBytes, resumes, signal }: QueueWork<Data>,
  use: (run: RunOnQueue) => Promise<Value>,
): Promise<Value> {
  const server = await openServer(client);
  const { redis, queue } = server;
  const wanted = new Map<string, Wanted>();
  const fetched: string[] = [];
  const ending = new AbortController();
  function end(reason: unknown): void {
    ending.abort(reason);
    for (const { reject } of wanted.values()) reject(reason);
  }
  const fail = (error: unknown): void => end(serverError(client.address.name, error));
  const interrupt = (): void => end(signal?.reason);

  // Both wait for the first job, so a run that has them all in its cache sends nothing.
  let parcel: Promise<Parcel>;
  let dataSent: Promise<void> | undefined;
  async function sendData(): Promise<void> {
    const key = dataKey((await parcel).hash);
    if (await hasParcel(redis, key)) await redis.pexpire(key, KEPT_MS.data);
    else await sendParcel(redis, key, await parcel, KEPT_MS.data);
  }

  const outcomeOf = (id: string): Promise<Outcome | undefined> =>
    fetchParcel(redis, outcomeKey(id)) as Promise<Outcome | undefined>;

  /** Answers a job if it has ended, and otherwise puts it in the queue. BullMQ ignores an id that is there already. */
  async function pursue(id: string, isFirstLook = false): Promise<void> {
    let outcome = await outcomeOf(id);
    if (isFirstLook && outcome && 'error' in outcome) {
      // As in a local run, what failed before is tried again.
      await redis.del(outcomeKey(id));
      outcome = undefined;
    }
    if (!outcome) {
      dataSent ??= sendData();
      await dataSent;
    }
    const job = wanted.get(id);
    if (!job || ending.signal.aborted) return;
    if (outcome) {
      wanted.delete(id);
      fetched.push(id);
      job.resolve({ outcome: resultOrError(outcome), wasFinished: isFirstLook });
    } else {
      job.isSent = true;
      await queue.add(kind.name, job.ticket, { jobId: id, removeOnComplete: true, removeOnFail: true });
    }
  }

  /** Finds the jobs whose end went unheard, and the jobs and data that a restarted server no longer has. */
  async function keepChecking(): Promise<void> {
    for (;;) {
      await delay(CHECK_EVERY_MS, undefined, { signal: ending.signal });
      if (!dataSent || wanted.size === 0) continue;
      await dataSent.then(sendData);
      const ids = [...wanted].flatMap(([id, { isSent }]) => (isSent ? id : []));
      const isQueued = await Promise.all(ids.map((id) => redis.exists(queue.toKey(id))));
      await Promise.all(ids.filter((_, at) => !isQueued[at]).map((id) => pursue(id)));
      const versions = await server.versionsOf('worker');
      if (wanted.size > 0) client.onWorkers(versions);
    }
  }

  // A job's id is the same in every run that asks for it, so none runs twice, unless the run wants its own results.
  const scope = resumes ? client.version : randomUUID();
  async function run(job: unknown, needsGpu: boolean): Promise<QueueAnswer> {
    parcel ??= pack(data);
    const dataHash = (await parcel).hash;
    ending.signal.throwIfAborted();
    const id = createHash('sha256')
      .update(JSON.stringify([scope, kind.name, dataHash, job]))
      .digest('hex');
    const asked = wanted.get(id);
    if (asked) return asked.answer;
    const fresh = wantedOf({ kind: kind.name, dataHash, job: stringify(job), jobBytes, needsGpu });
    wanted.set(id, fresh);
    pursue(id, true).catch(fail);
    return fresh.answer;
  }

  signal?.addEventListener('abort', interrupt);
  try {
    signal?.throwIfAborted();
    await server.join('client', (id) => wanted.has(id) && pursue(id).catch(fail)).catch(fail);
    keepChecking().catch(fail);
    const gate = createGate(client.mostQueued);
    return await use((job, needsGpu) => gate(1, () => run(job, needsGpu)));
  } finally {
    signal?.removeEventListener('abort', interrupt);
    end(new Error('The queue is closed.'));
    // BullMQ leaves a job that has started. Its result waits on the server for the next run.
    const withdrawals = [...wanted.keys()].map((id) => queue.remove(id));
    const releases = fetched.map((id) => redis.pexpire(outcomeKey(id), KEPT_MS.fetchedOutcome));
    await server.close(Promise.allSettled([...withdrawals, ...releases]));
  }
}
