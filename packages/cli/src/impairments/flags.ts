import type { CommonFlags } from '../flags.ts';

export interface ImpairmentsFlags extends CommonFlags {
  readonly format?: string;
  readonly channel?: number;
  readonly sampleRate?: number;
  readonly correct?: string;
  readonly outFormat?: string;
  readonly plot?: string;
  readonly preamble?: boolean;
  readonly knownChannel?: string;
  readonly model?: string;
}
