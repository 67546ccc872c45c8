import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { vi } from 'vitest';

export const hasValkey = Boolean(process.env.VALKEY_PATH);

export const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 20 });

/** A server on a free loopback port, which treats each connection as it is told to. */
export async function listen(onConnection) {
  const server = createServer((socket) => onConnection?.(socket.on('error', () => {}))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, close: () => void server.close() };
}

export async function freePort() {
  const { port, close } = await listen();
  close();
  return port;
}

/** A process that is killed when the test ends, and all that it has printed. */
export function startProcess({ onTestFinished }, command, args, options) {
  const child = spawn(command, args, options);
  const started = { child, output: '', closed: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      started.output += text;
    });
  }
  started.kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return started.closed;
  };
  onTestFinished(() => started.kill());
  return started;
}

/** A real server for one test, with a folder of its own and a connection to look into it. */
export async function startValkey(context, { password, persists = false, flags = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'radiograd-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const port = await freePort();
  const args = [
    ...`--bind 127.0.0.1 --port ${port} --appendonly ${persists ? 'yes' : 'no'} --appendfsync always`.split(' '),
    ...['--dir', folder, '--save', '', '--requirepass', password ?? '', ...flags],
  ];
  let server: ReturnType<typeof startProcess>;
  async function start() {
    server = startProcess(context, process.env.VALKEY_PATH, args);
    await until(() => server.output.includes('Ready to accept connections'));
  }
  await start();
  const redis = new Redis({ host: '127.0.0.1', port, password, retryStrategy: () => 50, maxRetriesPerRequest: null });
  redis.on('error', () => {});
  context.onTestFinished(() => redis.disconnect());
  return { url: `redis://127.0.0.1:${port}`, port, folder, redis, start, kill: () => server.kill() };
}
