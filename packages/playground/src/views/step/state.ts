import { z } from 'zod';

/** Small enough that every number of every value is shown. */
export const MOST_LAYERS = 3;
export const MOST_UNITS = 8;
export const MOST_ROWS = 8;

export const stepState = z.object({
  hidden: z.array(z.int().min(1).max(MOST_UNITS)).min(1).max(MOST_LAYERS).default([3]),
  batchNorm: z.boolean().default(false),
  dropout: z.boolean().default(false),
  loss: z.enum(['mse', 'mae', 'huber']).default('mse'),
  optimizer: z.enum(['sgd', 'adam']).default('sgd'),
  rows: z.int().min(2).max(MOST_ROWS).default(4),
  seed: z.int().min(0).max(20).default(0),
  op: z.int().min(1).default(1),
  /** Which of the op's kernels to show, where it has several. */
  kernel: z.int().min(0).default(0),
  code: z.enum(['ops', 'wasm', 'wgsl']).default('ops'),
});

export type StepState = z.output<typeof stepState>;
export type Update = (change: Partial<StepState>) => void;
