/** Jobs that a worker on another machine knows by name. Only the name travels: the worker has its own code. */
export interface QueueKind<Data = never> {
  readonly name: string;
  /** A `*.worker.ts` module that calls `serveJobs`. */
  readonly worker: URL;
  /** Throws an `InputError` unless the job is one that workers run. Both ends ask. */
  check(job: unknown): void;
  /** What a worker's threads share, made from the data that was sent. */
  sharedFrom(data: Data): unknown;
}

/** Jobs of one kind on one dataset. */
export interface QueueWork<Data = unknown> {
  readonly kind: QueueKind<Data>;
  /** Plain objects, lists and typed arrays. */
  readonly data: Data;
  /** Roughly the memory that one job takes, so that a worker does not start more than it can hold. */
  readonly jobBytes: number;
  /** Whether a result that an earlier run left on the server may be used. */
  readonly resumes: boolean;
  readonly signal?: AbortSignal;
}

export interface QueueAnswer {
  /** The job's result, or its error. */
  readonly outcome: unknown;
  /** It had finished before it was asked for. */
  readonly wasFinished: boolean;
}

export type RunOnQueue = (job: unknown, needsGpu: boolean) => Promise<QueueAnswer>;

/** Somewhere else to run jobs. */
export interface JobQueue {
  /** Lends `use` a function that has a worker run a job. It holds no connection before or after. */
  withWorkers<Data, Value>(work: QueueWork<Data>, use: (run: RunOnQueue) => Promise<Value>): Promise<Value>;
}
