import { leavesOf, nodesOf, sizeOf, trace, zeros } from '@radiograd/tensor';
import { forward, initialize, type Layer, type Weights } from './network.ts';

export interface NetworkSize {
  /** The numbers that training changes. */
  readonly parameters: number;
  /** To predict one row: a multiplication and an addition for each term of each matrix product. */
  readonly flops: number;
}

export const parameterCount = ({ parameters }: Weights): number =>
  leavesOf(parameters).reduce((sum, { size }) => sum + size, 0);

export function networkSize(network: Layer, features: number): NetworkSize {
  const weights = initialize(network, features, 0);
  const { program } = trace((row) => forward(network, weights, row).output, zeros([1, features]));
  const products = nodesOf(program).filter(({ op }) => op.kind === 'matmul');
  return {
    parameters: parameterCount(weights),
    flops: products.reduce((sum, { shape, inputs }) => sum + 2 * sizeOf(shape) * (inputs[0].shape.at(-1) ?? 0), 0),
  };
}
