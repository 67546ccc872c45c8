/** A loop that only transposes a matrix, as a layer's weights are for its backward pass, moves 4 x 4 squares. */
import type { LoopKernel, View } from '@radiograd/tensor/compiler';
import { type Code, countUp, i32x4, type Local, v128 } from '../assembler/index.ts';
import { LANES, PANEL_COLUMNS, VECTOR_BYTES } from '../layout.ts';
import { locate, ownView } from './address.ts';
import { times } from './context.ts';
import type { Frame } from './frame.ts';

/** The matrix that a kernel does nothing but transpose, if it is made of whole squares. */
export function transposedView({ shape, expressions, writes }: LoopKernel): View | undefined {
  const [first, ...others] = expressions;
  const onlyCopies = others.every((part) => part.kind === 'map' && part.name === 'copy');
  if (first.kind !== 'load' || !onlyCopies || writes.length > 1 || writes[0].reduce) return undefined;
  const { axes, starts } = first.view;
  const isTranspose = shape.length === 2 && axes.join() === '1,0' && starts.join() === '0,0';
  return isTranspose && shape[0] % LANES === 0 && shape[1] >= PANEL_COLUMNS ? first.view : undefined;
}

export function transposePanel(frame: Frame, { writes }: LoopKernel, view: View): Code {
  const { newLocal, position } = frame;
  const [from, to] = [view, ownView(writes[0].buffer)].map((own) => locate(frame, own, position));
  const { rowBytes } = frame.placeOf(writes[0].buffer);
  const [source, target] = times(2, () => newLocal('i32'));
  const [rows, mixed] = times(2, () => times(LANES, () => newLocal('v128')));
  // Interleaving rows 0 with 2 and 1 with 3, and then doing so again, transposes a square.
  const interleave = (vectors: Local[], index: number): Code =>
    i32x4.shuffle(vectors[index >> 1].get, vectors[(index >> 1) + 2].get, index % 2 ? [2, 6, 3, 7] : [0, 4, 1, 5]);
  const squares = times(PANEL_COLUMNS / LANES, (square) => [
    rows.map((row, r) => row.set(v128.load(source.get, from.offset + from.laneOffset(square * LANES + r)))),
    mixed.map((row, r) => row.set(interleave(rows, r))),
    times(LANES, (r) => v128.store(target.get, interleave(mixed, r), to.offset + r * rowBytes + square * VECTOR_BYTES)),
  ]);
  const body = [source.set(from.base), target.set(to.base), squares];
  return countUp(frame.counters[0], frame.firstRow.get, frame.endRow.get, LANES, body);
}
