import { createMatrix, identityScaler, type Matrix, type Scaler } from '@radiograd/core';
import { type Backend, jit, Tensor } from '@radiograd/tensor';
import { blocksOf, pauseBefore } from './blocks.ts';
import { readScaled } from './source.ts';

export interface Predictor {
  /** `scaler` is applied to the rows first. */
  predict(x: Matrix, options?: { scaler?: Scaler; signal?: AbortSignal }): Promise<Matrix>;
  release(): void;
}

/** Compiles a function of rows, such as a trained network, for tables of any length. */
export function createPredictor(fn: (x: Tensor) => Tensor, backend: Backend): Predictor {
  const compiled = jit(fn, backend);
  const predict: Predictor['predict'] = async (x, { scaler = identityScaler(x.columns), signal } = {}) => {
    const { height, blocks } = blocksOf(x.rows, x.columns);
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
