/** The counter-based random numbers of the `random` primitive, bit for bit. */
import { sizeOf } from '@radiograd/tensor';
import { HASH_ROUNDS, RANDOM_BITS, type View } from '@radiograd/tensor/compiler';
import { type Code, f32x4, i32, i32x4, type Local, scaled, v128 } from '../assembler/index.ts';
import { PANEL_COLUMNS } from '../layout.ts';
import { loadFloat, type Position, sum } from './address.ts';
import { type ModuleContext, type Row, times } from './context.ts';
import type { RowBuilder } from './row-builder.ts';
import { shift } from './transcendental.ts';

/** Sets `key` from the seed and the counter. It is done once, before the loops. */
export function renderKey(context: ModuleContext, views: readonly View[], key: Local): Code {
  const hashKey = HASH_ROUNDS.map((round) =>
    key.set(scaled(i32.xor(key.get, i32.shrU(key.get, i32.const(round.shift))), round.factor)),
  );
  const origin = { shape: [], indices: [], panel: undefined };
  return views.map((view) => [key.set(i32.add(key.get, i32.truncSatF32(loadFloat(context, view, origin)))), hashKey]);
}

export function randomRow(context: ModuleContext, row: RowBuilder, key: Local, position: Position): Row {
  const { shape, indices, panel } = position;
  const steps = indices.flatMap((index, axis) =>
    index === undefined ? [] : [scaled(index, sizeOf(shape.slice(axis + 1)))],
  );
  const first = row.same(i32x4.splat(sum([key.get, scaled(panel ?? i32.const(0), PANEL_COLUMNS), ...steps])));
  const lanesAddress = context.constant(times(PANEL_COLUMNS, (lane) => lane));
  const lanes = row.load(i32.const(0), lanesAddress);

  let x = row.apply(i32x4.add, first, lanes);
  for (const round of HASH_ROUNDS) {
    x = row.apply(v128.xor, x, row.apply(shift(i32x4.shrU, round.shift), x));
    if (round.factor !== 1) x = row.apply(i32x4.mul, x, row.bits(round.factor));
  }
  const top = row.apply(shift(i32x4.shrU, 32 - RANDOM_BITS), x);
  return row.apply(f32x4.mul, row.apply(f32x4.fromI32x4, top), 2 ** -RANDOM_BITS);
}
