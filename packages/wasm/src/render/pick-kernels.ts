/** Gather and scatter: kernels that pick a row by an index held in memory. */
import { columnsOf, type PickKernel } from '@radiograd/tensor/compiler';
import { type Code, countUp, drop, f32, f32x4, i32, ifElse, scaled, v128 } from '../assembler/index.ts';
import { PANEL_COLUMNS, panelsOf, VECTOR_BYTES, vectorsFor } from '../layout.ts';
import { loadFloat, loadRow, locate, ownView, type Position } from './address.ts';
import { BAD_INDEX_ADDRESS, times } from './context.ts';
import { type Frame, smaller } from './frame.ts';
import { rowBuilder } from './row-builder.ts';

/** After this many cache lines of a row, the processor fetches the rest ahead by itself. */
const TOUCHED_LINES = 16;

/** Code that runs `body` for the current index, or raises the flag if the index is bad, and the position it picks. */
function pickRow(frame: Frame, { picking }: PickKernel): { picked: Position; ifValid(body: Code): Code } {
  const { position } = frame;
  const row = frame.newLocal('i32');
  const index = loadFloat(frame, picking.indices, position);
  const isValid = i32.and(i32.ltU(row.get, i32.const(picking.rows)), f32.eq(f32.fromI32(row.get), index));
  const otherAxes = times(position.indices.length - 1, (axis) => axis + 1);
  return {
    picked: { ...position, indices: position.indices.with(0, row.get) },
    ifValid: (body) => [
      row.set(i32.truncSatF32(index)),
      ifElse(isValid, frame.over(otherAxes, body), i32.store(i32.const(BAD_INDEX_ADDRESS), i32.const(1))),
    ],
  };
}

/** Row by row, not panel by panel: a row lies together in the source, so its cache lines are fetched at once. */
export function renderGather(frame: Frame, kernel: PickKernel): Code {
  const { picked, ifValid } = pickRow(frame, kernel);
  const row = rowBuilder(frame, vectorsFor(columnsOf(kernel.shape)));
  const { base, offset } = locate(frame, ownView(kernel.target), frame.position);
  row.store(base, offset, loadRow(frame, row, kernel.source, picked));
  const end = smaller(frame.endRow.get, i32.const(kernel.shape[0]));
  const eachRow = (body: Code): Code => countUp(frame.counters[0], frame.firstRow.get, end, 1, ifValid(body));
  // WebAssembly has no prefetch. A first pass that only loads lets the processor wait for many rows at once.
  const start = locate(frame, kernel.source, { ...picked, panel: undefined });
  const touchLines = times(Math.min(TOUCHED_LINES, panelsOf(kernel.shape)), (line) =>
    drop(i32.load(start.base, start.offset + start.laneOffset(line * PANEL_COLUMNS))),
  );
  return [eachRow(touchLines), eachRow(frame.overPanels(row.code, 'all'))];
}

/** Rows are added in order within each panel, so repeated indices always give the same sum. */
export function renderScatter(frame: Frame, kernel: PickKernel): Code {
  const { address, panelBytes } = frame.placeOf(kernel.target);
  const at = frame.newLocal('i32');
  const panelStart = scaled(frame.position.panel ?? i32.const(0), panelBytes);
  const clearVector = v128.store(i32.add(panelStart, at.get), v128.zero, address);
  const clear = countUp(at, i32.const(0), i32.const(panelBytes), VECTOR_BYTES, clearVector);

  const { picked, ifValid } = pickRow(frame, kernel);
  const row = rowBuilder(frame, vectorsFor(columnsOf(kernel.shape)));
  const target = ownView(kernel.target);
  const sum = row.apply(
    f32x4.add,
    loadRow(frame, row, target, picked),
    loadRow(frame, row, kernel.source, frame.position),
  );
  const { base, offset } = locate(frame, target, picked);
  row.store(base, offset, sum);
  return frame.overPanels([clear, frame.over([0], ifValid(row.code))]);
}
