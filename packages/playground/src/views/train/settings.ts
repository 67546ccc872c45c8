/** What the reader can set. The names of a network's settings are those of `radiograd fit --model mlp --set`. */
import type { SettingsInput } from '@radiograd/regressors';
import { jointNetwork } from '@radiograd/rf-impairments/networks';
import { z } from 'zod';
import { TOY_NAMES } from '../../data/toys.ts';

export const MOST_LAYERS = 6;
export const WIDTHS: readonly number[] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];

const networkSchema = z.object({
  hidden: z.array(z.int().min(1).max(512)).max(MOST_LAYERS).default([8, 8, 6]),
  /** Only the RF task has a use for heads, and they are the paper's. */
  withHeads: z.boolean().default(false),
  batchNorm: z.boolean().default(false),
  dropout: z.number().min(0).max(0.8).default(0),
  optimizer: z.enum(['adam', 'sgd']).default('adam'),
  learningRate: z.number().min(1e-5).max(3).default(0.02),
  decay: z.number().min(0.001).max(1).default(0.1),
  batchSize: z.int().min(4).max(512).default(32),
});

export type NetworkSettings = z.output<typeof networkSchema>;

/** The second network's settings end in B, as in `hiddenB`. */
type EndingInB<Fields> = { [Name in keyof Fields & string as `${Name}B`]: Fields[Name] };

export function endingInB<Fields extends object>(fields: Fields): EndingInB<Fields> {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${name}B`, value])) as EndingInB<Fields>;
}

export const trainSchema = z.object({
  data: z.enum([...TOY_NAMES, 'dac-gain', 'rf-impairments', 'table']).default('spiral'),
  rows: z.int().min(20).max(5000).default(500),
  noise: z.number().min(0).max(0.5).default(0.05),
  /** A table's columns, by position from 1. A target of 0 is none. */
  target: z.int().min(0).default(0),
  ignore: z.array(z.int().min(1)).default([]),
  seed: z.int().min(0).default(0),
  epochs: z.int().min(10).max(3000).default(300),
  compare: z.boolean().default(false),
  ...networkSchema.shape,
  ...endingInB(networkSchema.shape),
});

export type TrainState = z.output<typeof trainSchema>;
export type TaskName = TrainState['data'];
export type Update = (change: Partial<TrainState>) => void;

export function networksOf(state: TrainState): NetworkSettings[] {
  const second = Object.keys(networkSchema.shape).map((name) => [name, state[`${name}B` as keyof TrainState]]);
  return (state.compare ? [state, Object.fromEntries(second)] : [state]).map((fields) => networkSchema.parse(fields));
}

export function mlpSettingsOf(state: TrainState): SettingsInput<'mlp'>[] {
  return networksOf(state).map(({ withHeads, ...network }) => ({
    ...(withHeads && state.data === 'rf-impairments' ? jointNetwork : {}),
    ...network,
    epochs: state.epochs,
  }));
}

type Start = Partial<NetworkSettings> & { epochs?: number };

/** Where these differ from the schema's defaults, which suit the toys. */
const STARTS: Partial<Record<TaskName, Start>> = {
  'dac-gain': { hidden: [50, 30, 20], batchNorm: true, dropout: 0.1, learningRate: 0.01, epochs: 50 },
  'rf-impairments': { hidden: jointNetwork.hidden, withHeads: true, learningRate: 0.0002, epochs: 50 },
  table: { hidden: [64, 32], learningRate: 0.003, epochs: 100 },
};

/** The settings that a task starts with, and that its links leave out. */
export function defaultsOfTask({ data }: Pick<TrainState, 'data'>): Partial<TrainState> {
  return { ...STARTS[data], ...endingInB(networkSchema.parse(STARTS[data] ?? {})) };
}

/** B starts as a copy of A, and leaves nothing in the link once it is gone. */
export function changeOfCompare(state: TrainState, compare: boolean): Partial<TrainState> {
  return { compare, ...endingInB(networkSchema.parse(compare ? state : defaultsOfTask(state))) };
}

/** Another kind of task needs another network. Among the toys, or from table to table, the reader's own is kept. */
export function changeOfTask(state: TrainState, data: TaskName): Partial<TrainState> {
  if (STARTS[state.data] === STARTS[data]) return { data };
  const { rows, noise, seed, compare } = state;
  return trainSchema.parse({ ...defaultsOfTask({ data }), data, rows, noise, seed, compare });
}
