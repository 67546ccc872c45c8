export interface Progress {
  /** What is being done, such as "training the DNN". */
  readonly task: string;
  readonly done: number;
  readonly total: number;
  /** Estimated from the pace so far. */
  readonly secondsLeft: number;
  /** The latest figures, such as "epoch 3, loss 0.021". */
  readonly detail?: string;
}

export type ProgressListener = (progress: Progress) => void;

/** How a caller follows a long task, and stops it. */
export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

/** Starts a task's clock. Call the result whenever more of the task is done. */
export function trackProgress(
  task: string,
  total: number,
  listener: ProgressListener | undefined,
): (done: number, detail?: string) => void {
  const start = performance.now();
  return (done, detail) => {
    const secondsLeft = (((performance.now() - start) / 1000) * (total - done)) / done;
    listener?.({ task, done, total, secondsLeft, detail });
  };
}
