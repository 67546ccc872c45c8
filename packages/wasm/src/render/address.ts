/** Code that finds a view's elements while a kernel loops. */
import { type Shape, sizeOf } from '@radiograd/tensor';
import { columnsOf, FIXED, type View } from '@radiograd/tensor/compiler';
import { type Code, f32, i32, scaled, v128 } from '../assembler/index.ts';
import { columnOffset, FLOAT_BYTES, LANES, type Layout, PANEL_COLUMNS } from '../layout.ts';
import type { ModuleContext, Row } from './context.ts';
import type { RowBuilder } from './row-builder.ts';

/** Where a kernel's loops stand. */
export interface Position {
  readonly shape: Shape;
  /** The index along each leading axis. Undefined means 0. */
  readonly indices: readonly (Code | undefined)[];
  readonly panel: Code | undefined;
}

/** A computed part and a constant part. The machine adds the constant for free. */
export interface Address {
  readonly base: Code;
  readonly offset: number;
}

export const sum = (terms: readonly Code[]): Code =>
  terms.length ? terms.reduce((total, term) => i32.add(total, term)) : i32.const(0);

export function columnCode({ panelBytes }: Layout, column: Code): Code {
  const panel = i32.shrU(column, i32.const(Math.log2(PANEL_COLUMNS)));
  return i32.add(scaled(panel, panelBytes), scaled(i32.and(column, i32.const(PANEL_COLUMNS - 1)), FLOAT_BYTES));
}

/** The view that reads a buffer at the kernel's own position. */
export function ownView(buffer: View['buffer']): View {
  const { shape } = buffer;
  return { buffer, shape, axes: shape.map((length, axis) => (length > 1 ? axis : FIXED)), starts: shape.map(() => 0) };
}

/** The address of the element that a view gives for the first column of the panel, and how far on each other lies. */
export function locate(
  context: ModuleContext,
  view: View,
  { shape, indices, panel }: Position,
): Address & { laneOffset(lane: number): number } {
  const layout = context.placeOf(view.buffer);
  const terms: Code[] = [];
  let offset = layout.address;
  let laneOffset = (_lane: number): number => 0;

  view.axes.forEach((axis, own) => {
    const start = view.starts[own];
    const isColumn = own === view.shape.length - 1;
    const stride = sizeOf(view.shape.slice(own + 1, -1)) * layout.rowBytes;
    const offsetOf = (index: number): number => (isColumn ? columnOffset(layout, index) : index * stride);
    const index = indices[axis];
    if (axis !== FIXED && axis === shape.length - 1) {
      if (panel !== undefined) terms.push(scaled(panel, offsetOf(PANEL_COLUMNS)));
      laneOffset = (lane) => offsetOf(start + lane) - offsetOf(start);
    } else if (index !== undefined && isColumn) {
      terms.push(columnCode(layout, i32.add(index, i32.const(start))));
      return;
    } else if (index !== undefined) {
      terms.push(scaled(index, stride));
    }
    offset += offsetOf(start);
  });
  return { base: sum(terms), offset, laneOffset };
}

/** Loads a panel's row: as whole vectors if its elements lie together, and otherwise one by one. */
export function loadRow(context: ModuleContext, row: RowBuilder, view: View, position: Position): Row {
  const { base, offset, laneOffset } = locate(context, view, position);
  const lastLane = Math.min(columnsOf(position.shape), PANEL_COLUMNS) - 1;
  if (laneOffset(lastLane) === 0) return row.same(v128.load32Splat(base, offset));
  if (laneOffset(lastLane) === lastLane * FLOAT_BYTES) return row.load(base, offset);
  const offsetOf = (lane: number): number => offset + laneOffset(Math.min(lane, lastLane));
  return row.each((vector) => {
    let code = v128.load32Splat(base, offsetOf(vector * LANES));
    for (let lane = 1; lane < LANES; lane++) code = v128.load32Lane(base, code, offsetOf(vector * LANES + lane), lane);
    return code;
  });
}

export function loadFloat(context: ModuleContext, view: View, position: Position): Code {
  const { base, offset } = locate(context, view, position);
  return f32.load(base, offset);
}
