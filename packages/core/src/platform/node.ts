import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import type { Port, Thread, ThreadCode, ThreadListeners } from '../thread.ts';

const CORES = availableParallelism();

export const coreCount: () => number = () => CORES;

/** Lets timers, signals and input be handled. */
export const yieldToEvents: () => Promise<void> = () => setImmediate();

const PORT_SOURCE = `{
  post: (message) => require('node:worker_threads').parentPort.postMessage(message),
  listen: (onMessage) => require('node:worker_threads').parentPort.on('message', onMessage),
}`;

export function spawn(code: ThreadCode, { onMessage, onDeath }: ThreadListeners): Thread {
  const isSource = typeof code === 'string';
  // The parent's own flags, such as --input-type or --inspect, would stop a worker from starting.
  const worker = new Worker(isSource ? `(${code})(${PORT_SOURCE})` : code, { eval: isSource, execArgv: [] });
  const onExit = (status: number): void => onDeath(new Error(`it exited with status ${status}`));
  worker.on('message', onMessage).on('error', onDeath).on('exit', onExit);
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
    stop: () => void worker.off('exit', onExit).off('message', onMessage).terminate(),
  };
}

export const workerPort: Port = {
  post: (message) => parentPort?.postMessage(message),
  listen: (onMessage) => parentPort?.on('message', onMessage),
};

/** Calls back after a delay, unless cancelled by calling the result. It keeps no process alive. */
export function whenIdleFor(milliseconds: number, callback: () => void): () => void {
  const timer = setTimeout(callback, milliseconds).unref();
  return () => clearTimeout(timer);
}
