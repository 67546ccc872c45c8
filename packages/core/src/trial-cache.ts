/** Somewhere to keep finished trials. */
export interface TrialCache {
  /** Text that changes whenever the code does, so that no result, and no stored layout, outlives its code. */
  readonly codeVersion: string;
  get(key: string): Promise<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): Promise<void>;
}
