import type { JobQueue, TrialCache, Watch } from '@radiograd/core';
import type { Section } from './document.ts';

/** Something a paper states, checked against a run. */
export interface Claim {
  /** It ends with † if a constant was chosen to match the paper's number. */
  readonly claim: string;
  /** The paper's number, or its words where it gives none. */
  readonly paper: number | string;
  readonly ours: number;
  /** How far `ours` varies, and over what: "standard deviation over 10 folds". */
  readonly spread?: { readonly size: number; readonly of: string };
  readonly holds: boolean;
}

/** Something that the paper leaves open and we had to decide. */
export interface Assumption {
  readonly subject: string;
  readonly choice: string;
  /** The paper's figure that it was chosen to match, if any. Agreement with that figure then proves nothing. */
  readonly chosenToMatch?: string;
}

/** One of a study's tables or figures. */
export type StudyTable = Section;

export interface StudyResult {
  readonly title: string;
  /** A sentence or two on the size of the run, and how it differs from the paper's. */
  readonly size: string;
  /** The sizes and settings that the run used, with its seed, its back end and the hash of its data. */
  readonly settings: Readonly<Record<string, string | number>>;
  readonly tables: Readonly<Record<string, StudyTable>>;
  readonly claims: readonly Claim[];
  readonly assumptions: readonly Assumption[];
  /** The trained networks, as model files, by file name. */
  readonly models: Readonly<Record<string, Uint8Array>>;
}

export interface StudyOptions extends Watch {
  readonly preset: 'quick' | 'paper';
  /** The tables to make. Only the work that they need is done, and only the claims that rest on them are judged. */
  readonly tables: readonly string[];
  readonly seed: number;
  readonly threads: number;
  /** A back end's name, or `auto`. */
  readonly backend: string;
  /** Where datasets and finished trials are kept, so that a stopped run resumes. */
  readonly cacheDirectory: string;
  readonly cache?: TrialCache;
  readonly queue?: JobQueue;
}

/** What each paper's package exports. */
export interface Study {
  readonly tableNames: readonly string[];
  runStudy(options: StudyOptions): Promise<StudyResult>;
}
