import type { Resources } from '@radiograd/regressors';

export interface CaseContext extends Resources {
  readonly seed: number;
  /** Whether to time the installed peers too. */
  readonly peers: boolean;
  /** Tells the user something on the way, such as which peer is missing. */
  note(text: string): void;
}

export interface CaseResult {
  readonly ms: number;
  /** Each peer's milliseconds for the same work. */
  readonly peers?: Readonly<Record<string, number>>;
  /** Anything else that the case measures, by a name that holds its unit. */
  readonly figures?: Readonly<Record<string, number>>;
}

export interface SpeedCase {
  /** Whether it runs when no case is named. */
  readonly isDefault: boolean;
  run(context: CaseContext): Promise<CaseResult>;
}
