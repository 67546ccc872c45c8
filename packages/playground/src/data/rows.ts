import { type Matrix, selectRows } from '@radiograd/core';

/** Inputs and their targets. */
export interface Rows {
  readonly x: Matrix;
  readonly y: Matrix;
}

export const rowsAt = ({ x, y }: Rows, places: Int32Array): Rows => ({
  x: selectRows(x, places),
  y: selectRows(y, places),
});
