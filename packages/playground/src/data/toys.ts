/** Functions of one or two inputs, each from -1 to 1, whose values also lie within about -1 to 1. */
import { createMatrix, type Matrix, randomStream, rowOf } from '@radiograd/core';
import type { Rows } from './rows.ts';

export interface Toy {
  readonly label: string;
  readonly inputs: 1 | 2;
  truth(x: ArrayLike<number>): number;
}

const oneInput = (label: string, truth: (x: number) => number): Toy => ({
  label,
  inputs: 1,
  truth: (x) => truth(x[0]),
});

const twoInputs = (label: string, truth: (x1: number, x2: number) => number): Toy => ({
  label,
  inputs: 2,
  truth: (x) => truth(x[0], x[1]),
});

const bump = (x1: number, x2: number): number => Math.exp(-5 * (x1 ** 2 + x2 ** 2));

export const TOYS = {
  line: oneInput('Line', (x) => 0.8 * x + 0.1),
  sine: oneInput('Sine wave', (x) => 0.9 * Math.sin(2 * Math.PI * x)),
  steps: oneInput('Steps', (x) => (x < -0.4 ? -0.7 : x < 0.3 ? 0.8 : 0)),
  chirp: oneInput('Chirp', (x) => 0.9 * Math.sin(4.5 * (x + 1) ** 2)),
  plane: twoInputs('Plane', (x1, x2) => 0.6 * x1 - 0.4 * x2),
  saddle: twoInputs('Saddle', (x1, x2) => x1 * x2),
  hills: twoInputs('Hill and hollow', (x1, x2) => bump(x1 - 0.4, x2 - 0.3) - bump(x1 + 0.4, x2 + 0.3)),
  ripple: twoInputs('Ripple', (x1, x2) => 0.9 * Math.cos(7 * Math.hypot(x1, x2))),
  spiral: twoInputs('Spiral', (x1, x2) => {
    const radius = Math.hypot(x1, x2);
    return Math.tanh(4 * radius) * Math.sin(6 * radius - Math.atan2(x2, x1));
  }),
} as const satisfies Record<string, Toy>;

export type ToyName = keyof typeof TOYS;

export const TOY_NAMES = Object.keys(TOYS) as ToyName[];

/** For a `Select`. */
export const TOY_OPTIONS: readonly { value: ToyName; label: string; group: string }[] = TOY_NAMES.map((value) => ({
  value,
  label: TOYS[value].label,
  group: TOYS[value].inputs === 1 ? 'One input' : 'Two inputs',
}));

/** Rows at random places. `noise` is the standard deviation of what is added to each target. */
export function sampleToy(name: ToyName, rows: number, noise: number, seed: number): Rows {
  const { inputs, truth } = TOYS[name];
  const random = randomStream(seed, 'toy');
  const [x, y] = [createMatrix(rows, inputs), createMatrix(rows, 1)];
  for (let row = 0; row < rows; row++) {
    for (let input = 0; input < inputs; input++) x.values[row * inputs + input] = 2 * random.uniform() - 1;
    y.values[row] = truth(rowOf(x, row)) + noise * random.normal();
  }
  return { x, y };
}

/** The centres of `size` equal cells along each input's range. The first input changes fastest. */
export function gridOver(ranges: readonly (readonly [low: number, high: number])[], size: number): Matrix {
  const grid = createMatrix(size ** ranges.length, ranges.length);
  for (let row = 0; row < grid.rows; row++) {
    ranges.forEach(([low, high], input) => {
      const cell = Math.floor(row / size ** input) % size;
      grid.values[row * grid.columns + input] = low + ((high - low) * (cell + 0.5)) / size;
    });
  }
  return grid;
}
