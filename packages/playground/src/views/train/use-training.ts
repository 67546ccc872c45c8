import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLatest } from '../../use-worker.ts';
import type { LiveTraining, Setup } from './engine/live-training.worker.ts';
import type { Snapshot } from './snapshot.ts';

/** A toy trains in a blink, so it is held back to be watched. Each is a number of epochs, and the least time for them. */
export const PACES = {
  slow: { epochs: 1, milliseconds: 200 },
  steady: { epochs: 2, milliseconds: 50 },
  fastest: { epochs: Infinity, milliseconds: 50 },
} as const;

export type Pace = keyof typeof PACES;

export interface Training {
  readonly snapshot?: Snapshot;
  readonly error?: Error;
  /** The snapshot, if any, is still that of earlier settings. */
  readonly isStarting: boolean;
  readonly isPlaying: boolean;
  playOrPause(): void;
  step(): void;
  reset(): void;
}

/** Any new `setup` starts from epoch 0, and plays on if the reader has not paused. Without one, nothing runs. */
export function useTraining(worker: Remote<LiveTraining>, setup: Setup | undefined, pace: Pace): Training {
  const [wantsToPlay, setWantsToPlay] = useState(false);
  // An order without epochs starts again.
  const [order, setOrder] = useState<{ epochs?: number }>({});
  const started = useRef<Setup | undefined>(undefined);
  const orderedAt = useRef(0);

  const { value, error, busy } = useLatest(async () => {
    orderedAt.current = performance.now();
    if (!setup) return undefined;
    if (order.epochs && started.current === setup) return { setup, snapshot: await worker.advance(order.epochs) };
    started.current = undefined;
    const snapshot = await worker.start(setup);
    started.current = setup;
    return { setup, snapshot };
  }, [setup, order]);

  const snapshot = value?.snapshot;
  const isStarting = busy && value?.setup !== setup;
  const isFinished = !isStarting && snapshot?.isFinished === true;
  const isPlaying = wantsToPlay && !isFinished && setup !== undefined && !error;
  useEffect(() => {
    if (!isPlaying || busy) return undefined;
    const { epochs, milliseconds } = PACES[pace];
    const timer = setTimeout(() => setOrder({ epochs }), orderedAt.current + milliseconds - performance.now());
    return () => clearTimeout(timer);
  }, [isPlaying, busy, value, pace]);

  return {
    snapshot,
    error: busy ? undefined : error,
    isStarting,
    isPlaying,
    playOrPause() {
      setWantsToPlay(!isPlaying);
      if (isFinished) setOrder({});
    },
    step() {
      setWantsToPlay(false);
      setOrder({ epochs: 1 });
    },
    reset() {
      setWantsToPlay(false);
      setOrder({});
    },
  };
}
