// The connections of one client or worker, and what it can learn of the others.
import { isIP } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError } from '@radiograd/core';
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Address } from './address.ts';
import { KEPT_MS, PREFIX, VERSIONS_KEY } from './protocol.ts';
import { serverError } from './server-error.ts';

export type Role = 'client' | 'worker';
type Bullmq = typeof import('bullmq');

export interface Member {
  readonly address: Address;
  readonly version: string;
  onNote(sentence: string): void;
}

export interface Server {
  readonly bullmq: Bullmq;
  /** While the server is away, commands wait for it. */
  readonly redis: Redis;
  /** This version's jobs. */
  readonly queue: Queue;
  /** One more connection, which closes with the rest. */
  connect(): Redis;
  /** Makes us known in a role. Clients hear the id of each job that ends. */
  join(role: Role, onJobEnd?: (jobId: string) => void): Promise<void>;
  announceEnd(jobId: string): Promise<void>;
  /** The versions that are connected in a role just now. */
  versionsOf(role: Role): Promise<string[]>;
  /** Gives the last commands a moment to finish, since a server that is away would hold them for ever. */
  close(lastCommands?: Promise<unknown>): Promise<void>;
}

const HANDSHAKE_MS = 4000;
const RECONNECT_MS = 250;
const LAST_COMMANDS_MS = 3000;
/** BullMQ logs events, which nothing here reads. */
const EVENTS_KEPT = 100;

function loadLibraries(): Promise<[Bullmq, { Redis: typeof Redis }]> {
  return Promise.all([import('bullmq'), import('ioredis')]).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new InputError(
      'A queue needs two more packages. Run this where radiograd is installed (with -g if it is global): ' +
        'npm install bullmq@6 ioredis@6',
    );
  });
}

/** Errors of a connection that is up show in its commands. Without a listener, they would also be printed whole. */
export function ignore(): void {}

/** One try, with a deadline. Only a server that has once answered is worth waiting for. */
async function shakeHands(redis: Redis): Promise<void> {
  let deadline: NodeJS.Timeout | undefined;
  await new Promise((resolve, reject) => {
    deadline = setTimeout(reject, HANDSHAKE_MS, { code: 'ETIMEDOUT' });
    redis.once('error', reject).connect().then(resolve, reject);
  }).finally(() => clearTimeout(deadline));
}

function reportOutages(redis: Redis, member: Member): void {
  const { address, onNote } = member;
  redis.once('reconnecting', () => {
    onNote(`Lost the queue's server at ${address.name}. Waiting for it to come back.`);
    redis.once('ready', () => {
      onNote(`The queue's server at ${address.name} is back.`);
      reportOutages(redis, member);
    });
  });
}

export async function openServer(member: Member): Promise<Server> {
  const { address, version } = member;
  const { name, usesTls, ...login } = address;
  const [bullmq, { Redis }] = await loadLibraries();
  const connections: Redis[] = [];
  let isClosed = false;
  function connect(): Redis {
    const connection = new Redis({
      ...login,
      // Hosted servers share an address, and are told apart by the name in the handshake.
      tls: usesTls ? { servername: isIP(login.host) ? undefined : login.host } : undefined,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: () => (isClosed ? null : RECONNECT_MS),
      disconnectTimeout: RECONNECT_MS,
    });
    connections.push(connection);
    // BullMQ copies a connection to wait on, and revives the copy if it is closed while the server is away.
    connection.duplicate = connect as Redis['duplicate'];
    return connection.on('error', ignore);
  }
  async function close(lastCommands?: Promise<unknown>): Promise<void> {
    const patienceMs = redis.status === 'ready' ? LAST_COMMANDS_MS : RECONNECT_MS;
    await Promise.race([lastCommands?.catch(ignore), delay(patienceMs, undefined, { ref: false })]);
    isClosed = true;
    for (const connection of connections) connection.disconnect();
  }

  const redis = connect();
  const queueOf = (owner: string): Queue =>
    new bullmq.Queue(owner, { connection: redis, prefix: PREFIX, streams: { events: { maxLen: EVENTS_KEPT } } }).on(
      'error',
      ignore,
    );
  // The server knows who listens on a channel, and forgets them when they go. All its databases share the channels.
  const channelOf = (role: Role, owner: string): string => `${PREFIX}:${address.db}:${role}:${owner}`;
  async function versionsOf(role: Role): Promise<string[]> {
    const channels = (await redis.pubsub('CHANNELS', channelOf(role, '*'))) as string[];
    return channels.map((channel) => channel.slice(channelOf(role, '').length)).sort();
  }
  async function join(role: Role, onJobEnd: (jobId: string) => void = ignore): Promise<void> {
    await connect()
      .on('message', (_, jobId) => onJobEnd(jobId))
      .subscribe(channelOf(role, version));
  }
  async function announceEnd(jobId: string): Promise<void> {
    await redis.publish(channelOf('client', version), jobId);
  }

  /** BullMQ's keys do not expire, and no worker will come for the jobs of a version that nobody runs. */
  async function dropUnusedQueues(): Promise<void> {
    await redis.zadd(VERSIONS_KEY, Date.now(), version);
    const connected = [...(await versionsOf('client')), ...(await versionsOf('worker'))];
    for (const old of await redis.zrangebyscore(VERSIONS_KEY, 0, Date.now() - KEPT_MS.unusedQueue)) {
      if (connected.includes(old)) continue;
      await queueOf(old).obliterate({ force: true });
      await redis.zrem(VERSIONS_KEY, old);
    }
  }

  try {
    await shakeHands(redis);
    reportOutages(redis, member);
    await dropUnusedQueues();
    return { bullmq, redis, queue: queueOf(version), connect, join, announceEnd, versionsOf, close };
  } catch (error) {
    await close();
    throw serverError(name, error);
  }
}
