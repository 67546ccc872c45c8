import { createMatrix, identityScaler, type Matrix, refuseList, type Scaler } from '@radiograd/core';
import { type Backend, jit, nodesOf, placeholder, sizeOf, Tensor, trace } from '@radiograd/tensor';
import { blocksOf, MOST_ELEMENTS, pauseBefore, USUAL_ROWS } from './blocks.ts';
import { readScaled } from './source.ts';

export interface Predictor {
  /** `scaler` is applied to the rows first. */
  predict(x: Matrix, options?: { scaler?: Scaler; signal?: AbortSignal }): Promise<Matrix>;
  release(): void;
}

/** Each block costs a message to the threads, so a network whose layers are all small gets taller ones. */
function tallestBlock(fn: (x: Tensor) => Tensor, { rows, columns }: Matrix): number {
  const tall = 4 * USUAL_ROWS;
  if (rows < 4 * tall) return USUAL_ROWS;
  const nodes = nodesOf(trace(fn, placeholder([tall, columns])).program);
  return nodes.every(({ shape }) => sizeOf(shape) <= MOST_ELEMENTS) ? tall : USUAL_ROWS;
}

/** Compiles a function of rows, such as a trained network, for tables of any length. */
export function createPredictor(fn: (x: Tensor) => Tensor, backend: Backend): Predictor {
  const compiled = jit(fn, backend);
  const predict: Predictor['predict'] = async (x, { scaler = identityScaler(x.columns), signal } = {}) => {
    refuseList('x', x);
    const { height, blocks } = blocksOf(x.rows, x.columns, tallestBlock(fn, x));
    const values = new Float32Array(height * x.columns);
    let result = createMatrix(0, 0);
    for (const [index, rows] of blocks.entries()) {
      await pauseBefore(index, signal);
      readScaled(x, scaler, rows, values);
      const output = await compiled(new Tensor({ shape: [height, x.columns], values }));
      if (index === 0) result = createMatrix(x.rows, output.size / height);
      result.values.set(output.values.subarray(0, rows.length * result.columns), rows[0] * result.columns);
    }
    return result;
  };
  return { predict, release: compiled.release };
}
