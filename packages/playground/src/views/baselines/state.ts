import { z } from 'zod';
import { TOY_NAMES } from '../../data/toys.ts';

export const BASELINES = ['linear', 'knn', 'tree', 'forest', 'gbrt', 'svr'] as const;
export type Baseline = (typeof BASELINES)[number];

/** A plot is a blur with more rows than this. */
export const MOST_ROWS = 1000;
export const FEWEST_ROWS = 20;
export const STAGES = 100;

const between = (low: number, high: number): z.ZodNumber => z.number().min(low).max(high);
const count = (low: number, high: number): z.ZodNumber => between(low, high).int();

export const schema = z.object({
  model: z.enum(BASELINES).default('linear'),
  data: z.enum(TOY_NAMES).default('sine'),
  rows: count(FEWEST_ROWS, MOST_ROWS).default(160),
  noise: between(0, 0.5).default(0.2),
  seed: count(0, 1e9).default(0),
  /** For each input, as a share of its range, so that it stays in sight when the data change. */
  query: z.array(between(0, 1)).length(2).default([0.62, 0.62]),
  turn: count(-180, 180).default(30),

  ridge: between(0, 10_000).default(0),
  neighbors: count(1, 50).default(8),
  weights: z.enum(['uniform', 'distance']).default('uniform'),
  maxDepth: count(1, 8).default(3),
  minLeafRows: count(1, 30).default(2),
  trees: count(1, 60).default(30),
  bootstrap: z.boolean().default(true),
  stage: count(0, STAGES).default(6),
  learningRate: between(0.01, 1).default(0.2),
  maxLeaves: count(2, 16).default(4),
  kernel: z.enum(['rbf', 'linear', 'polynomial']).default('rbf'),
  epsilon: between(0, 1).default(0.35),
  c: between(0.01, 100).default(3),
  gamma: between(0.03, 30).default(2),
});

export type State = z.output<typeof schema>;

export interface ControlsProps {
  readonly state: State;
  update(change: Partial<State>): void;
}
