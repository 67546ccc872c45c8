/** How much a run does. Counts of frames are over all five SNRs, a fifth at each. */
export interface StudySize {
  readonly trainingFrames: number;
  /** The test frames, and as many validation frames, score the final weights. */
  readonly testFrames: number;
  /** The first of the validation frames, which score every epoch. */
  readonly epochValidationFrames: number;
  readonly epochs: number;
  readonly batchSize: number;
  readonly learningRate: number;
  /** How many times the joint and single networks are trained, from other weights and in another order. */
  readonly seeds: 2 | 3;
}

export const presets = {
  quick: {
    trainingFrames: 4800,
    testFrames: 2000,
    epochValidationFrames: 250,
    epochs: 6,
    batchSize: 16,
    learningRate: 1e-4,
    seeds: 3,
  },
  paper: {
    trainingFrames: 30_000,
    testFrames: 50_000,
    epochValidationFrames: 2000,
    epochs: 40,
    batchSize: 16,
    learningRate: 1e-5,
    seeds: 3,
  },
} satisfies Record<string, StudySize>;
