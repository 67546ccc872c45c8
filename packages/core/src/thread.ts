/** A worker thread, the same in Node and in a browser. */
export interface Thread {
  post(message: unknown): void;
  /** Whether the thread keeps a Node process from exiting. It does at first. */
  keepAlive(alive: boolean): void;
  stop(): void;
}

export interface ThreadListeners {
  onMessage(message: unknown): void;
  /** The thread threw or ended without being stopped. */
  onDeath(error: Error): void;
}

/** A worker's side of the channel. */
export interface Port {
  post(message: unknown): void;
  listen(onMessage: (message: unknown) => void): void;
}

/**
 * What a thread runs: a module's URL, or the source text of a function that takes the `Port`. Source text
 * starts fastest and survives any bundler, but can import nothing.
 */
export type ThreadCode = URL | string;
