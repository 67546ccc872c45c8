import { columnsOf, type ScatterKernel } from '@radiograd/tensor/compiler';
import { type Code, countUp, f32x4, i32, v128 } from '../assembler/index.ts';
import { VECTOR_BYTES, vectorsFor } from '../layout.ts';
import { loadRow, locate, ownView, pickRow, scaled } from './address.ts';
import type { Frame } from './frame.ts';
import { rowBuilder } from './row-builder.ts';

/** One panel of a scatter. Its rows are added in order, so repeated indices always give the same sum. */
export function renderScatter(frame: Frame, { updates, picking, target }: ScatterKernel): Code {
  const { position, newLocal } = frame;
  const { address, panelBytes } = frame.placeOf(target);
  const at = newLocal('i32');
  const panelStart = scaled(position.panel ?? i32.const(0), panelBytes);
  const clearVector = v128.store(i32.add(panelStart, at.get), v128.zero, address);

  const row = rowBuilder(frame, vectorsFor(columnsOf(target.shape)));
  const picked = newLocal('i32');
  row.code.push(pickRow(frame, picking, position, picked, frame.allValid));
  const destination = { ...position, indices: position.indices.with(0, picked.get) };
  const old = loadRow(frame, row, ownView(target), destination);
  const { base, offset } = locate(frame, ownView(target), destination);
  row.store(base, offset, row.apply(f32x4.add, old, loadRow(frame, row, updates, position)));

  const leadingAxes = frame.counters.map((_, axis) => axis);
  return [
    countUp(at, i32.const(0), i32.const(panelBytes), VECTOR_BYTES, clearVector),
    frame.over(leadingAxes, row.code),
  ];
}
