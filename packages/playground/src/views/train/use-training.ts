import type { Remote } from 'comlink';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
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
  /** The worker has more to say. */
  readonly isBusy: boolean;
  playOrPause(): void;
  takeStep(): void;
  finishEpoch(): void;
  reset(): void;
}

/** A request to the worker. It lapses when training starts again. */
interface Order {
  readonly attempt: Setup | undefined;
  give(): Promise<Snapshot>;
  /** It is given again until this epoch is done. */
  readonly untilEpoch?: number;
}

/** Any new `setup` starts from epoch 0, and plays on if the reader has not paused. Without one, nothing runs. */
export function useTraining(worker: Remote<LiveTraining>, setup: Setup | undefined, pace: Pace): Training {
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [resets, setResets] = useState(0);
  const attempt = useMemo(() => setup && { ...setup }, [setup, resets]);
  const [lastOrder, setOrder] = useState<Order>();
  const order = lastOrder?.attempt === attempt ? lastOrder : undefined;
  const latest = useRef<{ attempt: Setup; snapshot: Snapshot } | undefined>(undefined);
  const orderedAt = useRef(0);

  const { value, error, busy } = useLatest(async () => {
    orderedAt.current = performance.now();
    if (!attempt) return undefined;
    if (latest.current?.attempt !== attempt) latest.current = { attempt, snapshot: await worker.start(attempt) };
    if (order) latest.current = { attempt, snapshot: await order.give() };
    return latest.current;
  }, [attempt, order]);

  const snapshot = value?.snapshot;
  const isStarting = busy && value?.attempt !== attempt;
  const epoch = isStarting ? 0 : (snapshot?.epoch ?? 0);
  const isFinished = !isStarting && snapshot?.isFinished === true;
  const canGoOn = !isFinished && attempt !== undefined && !error;
  const isPlaying = canGoOn && (wantsToPlay || epoch < (order?.untilEpoch ?? 0));
  useEffect(() => {
    if (!isPlaying || busy) return undefined;
    const { epochs, milliseconds } = PACES[pace];
    const next = wantsToPlay || !order ? { attempt, give: () => worker.trainUntil(epoch + epochs) } : { ...order };
    const timer = setTimeout(() => setOrder(next), orderedAt.current + milliseconds - performance.now());
    return () => clearTimeout(timer);
  }, [isPlaying, wantsToPlay, busy, value, attempt, pace]);

  function pauseAnd(next: Omit<Order, 'attempt'>): void {
    setWantsToPlay(false);
    setOrder({ attempt, ...next });
  }

  return {
    snapshot,
    error: busy ? undefined : error,
    isStarting,
    isPlaying,
    isBusy: busy || isPlaying,
    playOrPause() {
      setWantsToPlay(!isPlaying);
      setOrder(undefined);
      if (isFinished) setResets(resets + 1);
    },
    takeStep: () => pauseAnd({ give: () => worker.takeStep() }),
    finishEpoch: () => pauseAnd({ give: () => worker.trainUntil(epoch + 1), untilEpoch: epoch + 1 }),
    reset() {
      setWantsToPlay(false);
      setResets(resets + 1);
    },
  };
}
