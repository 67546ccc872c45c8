import type { Port, Thread, ThreadCode, ThreadListeners } from '../thread.ts';

export const coreCount: () => number = () => navigator.hardwareConcurrency;

/** Lets timers, painting and input be handled. Unlike a timer, a message is not slowed in a hidden tab. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

const PORT_SOURCE = `{
  post: (message) => postMessage(message),
  listen: (onMessage) => addEventListener('message', (event) => onMessage(event.data)),
}`;

function scriptUrl(source: string): string {
  return URL.createObjectURL(new Blob([`(${source})(${PORT_SOURCE})`], { type: 'text/javascript' }));
}

export function spawn(code: ThreadCode, { onMessage, onDeath }: ThreadListeners): Thread {
  const url = typeof code === 'string' ? scriptUrl(code) : code.href;
  const worker = new Worker(url, { type: 'module' });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => onDeath(new Error(event.message ?? 'its script could not be loaded'));
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: () => {},
    stop() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

export const workerPort: Port = {
  post: (message) => postMessage(message),
  listen: (onMessage) => addEventListener('message', (event) => onMessage(event.data)),
};

/** Calls back after a delay, unless cancelled by calling the result. */
export function whenIdleFor(milliseconds: number, callback: () => void): () => void {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
}
