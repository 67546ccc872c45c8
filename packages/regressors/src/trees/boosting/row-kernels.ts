/** Passes over a node's rows, as generated WebAssembly. `Kernels` says what each does. */
import {
  advance,
  type Code,
  defineFunction,
  f64,
  i32,
  i32x4,
  integers,
  type Local,
  type NewLocal,
  v128,
  type WasmFunction,
} from '@radiograd/wasm';
import { inBatches, itemAt, range, rowAt } from '../kernel-parts.ts';
import { type CodeBytes, LANES } from './memory.ts';

const BATCH_ROWS = 8;

function partition(codeBytes: CodeBytes): WasmFunction {
  return defineFunction('partition', integers(8), (parameters, newLocal) => {
    const [at, end, codes, firstCode, codeCount, right, packings, result] = parameters;
    const [left, rightBytes] = integers(2).map(newLocal);
    const [loadCode, loadLane] = codeBytes === 1 ? [i32.load8U, v128.load8Lane] : [i32.load16U, v128.load16Lane];
    const codeAt = (index: number): Code => itemAt(codes, rowAt(at, index), codeBytes);

    // Each side is written as if all the rows went there, and then keeps only those that did.
    const moveOn = (rightRows: Code, rows: number): Code => [
      rightBytes.set(i32.mul(rightRows, i32.const(4))),
      advance(right, rightBytes.get),
      advance(left, i32.sub(i32.const(4 * rows), rightBytes.get)),
    ];

    function moveOne(): Code {
      const [row, goesRight] = integers(2).map(newLocal);
      return [
        row.set(rowAt(at, 0)),
        goesRight.set(i32.ltU(i32.sub(loadCode(codeAt(0)), firstCode.get), codeCount.get)),
        [left, right].map((side) => i32.store(side.get, row.get)),
        moveOn(goesRight.get, 1),
      ];
    }

    function moveVectors(count: number): Code {
      const vectors = range(count).map((index) => ({ index, rows: newLocal('v128'), goRight: newLocal('i32') }));
      const read = vectors.map(({ index, rows, goRight }) => {
        const withCode = (vector: Code, lane: number): Code =>
          loadLane(codeAt(LANES * index + lane), vector, 0, (4 / codeBytes) * lane);
        const offsets = i32x4.sub(range(LANES).reduce(withCode, v128.zero), i32x4.splat(firstCode.get));
        return [
          rows.set(v128.load(at.get, 16 * index)),
          goRight.set(i32x4.bitmask(i32x4.ltU(offsets, i32x4.splat(codeCount.get)))),
        ];
      });
      const write = vectors.map(({ rows, goRight }) => {
        const packed = (lanes: Code): Code => v128.swizzleBytes(rows.get, v128.load(itemAt(packings, lanes, 16)));
        return [
          v128.store(left.get, packed(i32.xor(goRight.get, i32.const(0b1111)))),
          v128.store(right.get, packed(goRight.get)),
          moveOn(i32.popcnt(goRight.get), LANES),
        ];
      });
      return [read, write];
    }

    return [
      left.set(at.get),
      inBatches(at, end, 4 * LANES, ({ length }) => (length === 1 ? moveOne() : moveVectors(length / LANES))),
      i32.store(result.get, left.get),
    ];
  });
}

/** Runs `use` on each row's number and its residual less `centre`. The three parameters before `centre` are given. */
function eachResidual(
  [at, end, residuals, centre]: Local[],
  newLocal: NewLocal,
  use: (batch: { row: Code; residual: Code }[]) => Code,
): Code {
  return inBatches(at, end, BATCH_ROWS, (indices) => {
    const batch = indices.map(() => ({ row: newLocal('i32'), residual: newLocal('f64') }));
    const read = batch.map(({ row, residual }, index) => [
      row.set(rowAt(at, index)),
      residual.set(f64.sub(f64.load(itemAt(residuals, row.get, 8)), centre.get)),
    ]);
    return [read, use(batch.map(({ row, residual }) => ({ row: row.get, residual: residual.get })))];
  });
}

const RESIDUAL_PARAMETERS = [...integers(3), 'f64'] as const;

function summing(name: string, term: (residual: Code) => Code): WasmFunction {
  return defineFunction(name, [...RESIDUAL_PARAMETERS, 'i32'], (parameters, newLocal) => {
    const sum = newLocal('f64');
    const loop = eachResidual(parameters, newLocal, (batch) => {
      const batchSum = batch.map(({ residual }) => term(residual)).reduce((a, b) => f64.add(a, b));
      return sum.set(f64.add(sum.get, batchSum));
    });
    return [loop, f64.store(parameters[4].get, sum.get)];
  });
}

function lower(): WasmFunction {
  return defineFunction('lower', RESIDUAL_PARAMETERS, (parameters, newLocal) =>
    eachResidual(parameters, newLocal, (batch) =>
      batch.map(({ row, residual }) => f64.store(itemAt(parameters[2], row, 8), residual)),
    ),
  );
}

function quantize(): WasmFunction {
  return defineFunction('quantize', [...RESIDUAL_PARAMETERS, 'f64', 'i32'], (parameters, newLocal) => {
    const [scale, errors] = parameters.slice(RESIDUAL_PARAMETERS.length);
    return eachResidual(parameters, newLocal, (batch) =>
      batch.map(({ row, residual }) =>
        i32.store(itemAt(errors, row, 4), i32.truncSatF64(f64.mul(residual, scale.get))),
      ),
    );
  });
}

function lowerErrors(): WasmFunction {
  return defineFunction('lowerErrors', integers(4), ([at, end, errors, amount], newLocal) =>
    inBatches(at, end, BATCH_ROWS, (indices) => {
      const addresses = integers(indices.length).map(newLocal);
      return [
        addresses.map((address, index) => address.set(itemAt(errors, rowAt(at, index), 4))),
        addresses.map((address) => i32.store(address.get, i32.sub(i32.load(address.get), amount.get))),
      ];
    }),
  );
}

export function rowKernels(codeBytes: CodeBytes): WasmFunction[] {
  return [
    partition(codeBytes),
    summing('sum', (residual) => residual),
    summing('spread', f64.abs),
    lower(),
    quantize(),
    lowerErrors(),
  ];
}
