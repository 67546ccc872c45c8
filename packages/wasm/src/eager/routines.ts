/** Kernels for single ops on row-major arrays. Sizes are parameters, so one small module serves every shape. */
import { scalarRules } from '@radiograd/tensor';
import type { ScalarName } from '@radiograd/tensor/compiler';
import {
  advance,
  type Code,
  countUp,
  defineFunction,
  i32,
  integers,
  type Local,
  scaled,
  v128,
  type WasmFunction,
} from '../assembler/index.ts';
import type { Features } from '../features.ts';
import { FLOAT_BYTES, LANES, LINE_BYTES, VECTOR_BYTES } from '../layout.ts';
import { type Row, times } from '../render/context.ts';
import { addToTile, tileOf } from '../render/product.ts';
import { type RowContext, rowBuilder } from '../render/row-builder.ts';
import { scalarRenderers } from '../render/scalar-ops.ts';

/** `(end, out, ...inputs)`: a scalar operation on the first `end` bytes of each input. */
export function mapRoutine(context: Omit<RowContext, 'newLocal'>, name: ScalarName): WasmFunction {
  const inputCount = scalarRules[name].gradients.length;
  return defineFunction('run', integers(2 + inputCount), ([end, out, ...inputs], newLocal) => {
    const at = newLocal('i32');
    const row = rowBuilder({ ...context, newLocal }, LINE_BYTES / VECTOR_BYTES);
    const operands = inputs.map((input) => row.load(i32.add(input.get, at.get), 0));
    row.store(i32.add(out.get, at.get), 0, scalarRenderers[name](row, ...operands) as Row);
    return countUp(at, i32.const(0), end.get, LINE_BYTES, row.code);
  });
}

/**
 * `(left, right, out, strip, rows, depth, columns)`: one strip of the product's columns, a tile wide. `right` and `out`
 * point at its first column. The right's part is first packed into `strip`, where it stays in cache.
 */
export function stripRoutine(features: Features): WasmFunction {
  const { tileRows, vectors } = tileOf(features, LANES);
  const stripRowBytes = vectors * VECTOR_BYTES;
  return defineFunction('run', integers(7), ([left, right, out, strip, rows, depth, columns], newLocal) => {
    const [row, k, at] = times(3, () => newLocal('i32'));
    const leftRows = times(tileRows, () => newLocal('i32'));
    const newRow = (): Local[] => times(vectors, () => newLocal('v128'));
    const [rightRow, ...sums] = times(1 + tileRows, newRow);
    const [leftRowBytes, rowBytes] = [depth, columns].map((count) => scaled(count.get, FLOAT_BYTES));
    const load = (from: Local): Code => rightRow.map((local, v) => local.set(v128.load(from.get, v * VECTOR_BYTES)));
    const store = (to: Local, values: Local[]): Code =>
      values.map((local, v) => v128.store(to.get, local.get, v * VECTOR_BYTES));
    const alongDepth = (body: Code): Code => [
      at.set(strip.get),
      countUp(k, i32.const(0), leftRowBytes, FLOAT_BYTES, [body, advance(at, i32.const(stripRowBytes))]),
    ];
    const leftAt = (r: number): Code => v128.load32Splat(i32.add(leftRows[r].get, k.get));
    return [
      alongDepth([load(right), store(at, rightRow), advance(right, rowBytes)]),
      countUp(row, i32.const(0), rows.get, tileRows, [
        leftRows.map((leftRow) => [leftRow.set(left.get), advance(left, leftRowBytes)]),
        sums.flat().map((sum) => sum.set(v128.zero)),
        alongDepth([load(at), addToTile(features, sums, leftAt, rightRow, newLocal('v128'))]),
        sums.map((rowSums) => [store(out, rowSums), advance(out, rowBytes)]),
      ]),
    ];
  });
}
