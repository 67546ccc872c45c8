// The side that runs jobs. It keeps nothing that matters: whatever it was doing when it died, another does again.
import { totalmem } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError, type QueueKind, ThreadDeath } from '@radiograd/core';
import type { Job } from 'bullmq';
import { parse } from 'devalue';
import { createGate } from './gate.ts';
import { bytesOf, fetchParcel, hasParcel, pack, sendParcel } from './parcel.ts';
import { dataKey, KEPT_MS, type Outcome, outcomeKey, PREFIX, ticketSchema, triesKey } from './protocol.ts';
import { ignore, type Member, openServer, type Server } from './server.ts';
import { serverError } from './server-error.ts';
import { MissingData, openWorkshop } from './workshop.ts';

export interface WorkerOptions extends Member {
  /** The only jobs that it runs. */
  readonly kinds: readonly QueueKind[];
  readonly threads: number;
  /** Stops it. The jobs that it was running go back to the queue. */
  readonly signal: AbortSignal;
  /** A worker that the server has not heard from for this long has lost its jobs. */
  readonly leaseMs: number;
}

/** A job that has been started this often, and has never ended, is taken to be what ends its workers. */
const MOST_TRIES = 3;
const CHECK_EVERY_MS = 1000;

/** With no outcome, a job goes back to the queue, or is left for its client to send again with its data. */
type Verdict = Outcome | 'hand back' | 'drop';

/** Half of the machine's memory, or of its container's, is for running jobs, and a quarter is for datasets. */
const memoryBytes = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** Makes the function that takes a job from its ticket to a verdict. */
function createJudge({ redis }: Server, options: WorkerOptions): (id: string, ticket: unknown) => Promise<Verdict> {
  const { kinds, threads, signal, onNote } = options;
  async function fetchData(hash: string): Promise<unknown> {
    const data = await fetchParcel(redis, dataKey(hash), { hash, inSharedMemory: true, signal });
    if (data !== undefined) onNote(`Got dataset ${hash.slice(0, 12)} (${(bytesOf(data) / 1e6).toFixed(1)} MB).`);
    return data;
  }
  const runInWorkshop = openWorkshop({ threads, mostDataBytes: memoryBytes() / 4, signal, fetchData });
  const gate = createGate(Math.floor(memoryBytes() / 2));

  async function run(id: string, sent: unknown): Promise<unknown> {
    const { data: ticket } = ticketSchema.safeParse(sent);
    const kind = kinds.find(({ name }) => name === ticket?.kind);
    if (!ticket || !kind) throw new InputError('A worker refused the job, which is of no kind that it knows.');
    const job = parse(ticket.job);
    kind.check(job);

    const tries = Number(await redis.get(triesKey(id)));
    if (tries >= MOST_TRIES) {
      throw new Error(`The trial was started ${tries} times, and each time its worker died. It may need more memory.`);
    }
    // The last try runs alone, so a job is never blamed for its neighbour's crash. And there is one GPU.
    const runsAlone = tries === MOST_TRIES - 1 || ticket.needsGpu;
    return gate(runsAlone ? Infinity : ticket.jobBytes, async () => {
      await Promise.all([redis.incr(triesKey(id)), redis.pexpire(triesKey(id), KEPT_MS.tries)]);
      return runInWorkshop(kind, ticket.dataHash, job);
    });
  }

  return async (id, ticket) => {
    try {
      return { result: await run(id, ticket) };
    } catch (error) {
      if (error instanceof ThreadDeath) {
        onNote(error.message);
        return 'hand back';
      }
      if (!signal.aborted && !(error instanceof MissingData)) {
        return { error: String((error as Error).message), isInputError: error instanceof InputError };
      }
      await redis.del(triesKey(id));
      return signal.aborted ? 'hand back' : 'drop';
    }
  };
}

/** Their jobs are in a queue of their own, so nothing is taken from the workers that they wait for. */
async function reportOtherVersions(server: Server, { version, signal, onNote }: WorkerOptions): Promise<void> {
  let known: readonly string[] = [];
  while (!signal.aborted) {
    const others = (await server.versionsOf('client').catch(() => known)).filter((other) => other !== version);
    for (const other of others.filter((each) => !known.includes(each))) {
      onNote(`Refusing the jobs of version ${other}: this worker is ${version}. Install the same build on both.`);
    }
    known = others;
    await delay(CHECK_EVERY_MS, undefined, { signal }).catch(ignore);
  }
}

/** Runs jobs until it is stopped, and gives how many it finished. */
export async function work(options: WorkerOptions): Promise<number> {
  const { address, version, threads, signal, leaseMs, onNote } = options;
  const server = await openServer(options);
  const { redis, bullmq } = server;
  const judge = createJudge(server, options);
  let finished = 0;

  async function settle(id: string, ticket: unknown): Promise<Verdict | undefined> {
    // Its last worker may have died between storing the outcome and saying so.
    if (await hasParcel(redis, outcomeKey(id))) return undefined;
    const verdict = await judge(id, ticket);
    if (typeof verdict === 'string') return verdict;
    await sendParcel(redis, outcomeKey(id), await pack(verdict), KEPT_MS.outcome);
    await redis.del(triesKey(id));
    if ('result' in verdict) finished++;
    return verdict;
  }

  /** A restarted server can give out a job that is still running here. */
  const inHand = new Map<string, Promise<Verdict | undefined>>();
  async function take(job: Job, token?: string): Promise<void> {
    const id = String(job.id);
    if (!inHand.has(id)) inHand.set(id, settle(id, job.data));
    const verdict = await inHand.get(id)?.finally(() => inHand.delete(id));
    if (verdict === 'hand back') {
      await job.moveToWait(token);
      throw new bullmq.WaitingError();
    }
    if (verdict !== 'drop') await server.announceEnd(id);
  }

  await server.join('worker').catch(async (error) => {
    await server.close();
    throw serverError(address.name, error);
  });
  const worker = new bullmq.Worker(version, take, {
    connection: server.connect(),
    prefix: PREFIX,
    concurrency: threads,
    lockDuration: leaseMs,
    lockRenewTime: leaseMs / 4,
    stalledInterval: leaseMs / 4,
    runRetryDelay: CHECK_EVERY_MS,
    // BullMQ would count a job that only waited beside a crash. The judge counts those that had started.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
  });
  worker.on('error', ignore).on('failed', (_, error) => onNote(serverError(address.name, error).message));
  onNote(`Waiting for jobs of version ${version} from ${address.name}, to run ${threads} at a time.`);

  reportOtherVersions(server, options);
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
  // Closing waits for the jobs in hand to go back, unless there is no server to take them.
  await server.close(worker.close(redis.status !== 'ready'));
  return finished;
}
