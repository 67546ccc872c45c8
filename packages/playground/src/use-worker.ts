import { type Remote, releaseProxy, wrap } from 'comlink';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

/**
 * A worker that lives as long as the component. Its module passes an object of functions to comlink's `expose`,
 * and here they return promises. If the worker dies, the view gives way to a notice.
 */
export function useWorker<Api>({ href }: URL): Remote<Api> {
  const [death, setDeath] = useState<Error>();
  const { worker, remote } = useMemo(() => {
    const worker = new Worker(href, { type: 'module' });
    worker.onerror = ({ message }) => setDeath(new Error(message ?? "a worker's script could not be loaded."));
    return { worker, remote: wrap<Api>(worker) };
  }, [href]);
  function end(): void {
    // Until then comlink holds the worker, whose listeners hold the whole view.
    remote[releaseProxy]();
    worker.terminate();
  }
  useEffect(() => end, [worker]);
  if (death) throw death;
  return remote;
}

export interface Latest<Value> {
  /** From the last call that ended. It stays while the next one runs, so that a plot does not flicker. */
  readonly value?: Value;
  readonly error?: Error;
  /** Whether `value` is older than the inputs. */
  readonly busy: boolean;
}

/** Calls `compute` when `inputs` change. One call runs at a time, and of those that wait only the latest is made. */
export function useLatest<Value>(compute: () => Promise<Value>, inputs: readonly unknown[]): Latest<Value> {
  const wanted = useMemo(() => compute, inputs);
  const [done, setDone] = useState<{ call?: typeof compute; value?: Value; error?: Error }>({});
  const isRunning = useRef(false);
  useEffect(() => {
    if (isRunning.current || done.call === wanted) return;
    isRunning.current = true;
    const finish = (outcome: { value?: Value; error?: Error }): void => {
      isRunning.current = false;
      setDone({ call: wanted, ...outcome });
    };
    wanted().then(
      (value) => finish({ value }),
      (error) => finish({ error }),
    );
  }, [wanted, done]);
  return { value: done.value, error: done.error, busy: done.call !== wanted };
}
