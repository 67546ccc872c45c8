/** The browser's platform in the published bundle, where workers are text and no bundler has files to find. */
import type { Thread, ThreadCode, ThreadListeners } from '../thread.ts';
import { spawn as spawnSource } from './browser.ts';

export * from './browser.ts';

/** The build has turned each worker's URL into `radiograd:NAME`. The text loads when a thread first needs it. */
export function spawn(code: ThreadCode, listeners: ThreadListeners): Thread {
  if (typeof code === 'string') return spawnSource(code, listeners);
  const started = import('radiograd:workers').then(({ source }) =>
    spawnSource(`() => (${source})(${JSON.stringify(code.pathname)})`, listeners),
  );
  const whenStarted = (use: (thread: Thread) => void): void => void started.then(use).catch(listeners.onDeath);
  return {
    post: (message) => whenStarted((thread) => thread.post(message)),
    keepAlive: () => {},
    stop: () =>
      void started.then(
        (thread) => thread.stop(),
        () => {},
      ),
  };
}
