import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from 'd3-scale';
import { formatNumber } from '../format.ts';
import type { Surface } from './canvas.tsx';

export interface Axis {
  readonly label: string;
  /** By default, what the series span. */
  readonly domain?: readonly [number, number];
  readonly log?: boolean;
  /** By default, as many round values as have room. */
  readonly ticks?: readonly number[];
  format?(value: number): string;
}

export type Scale = ScaleContinuousNumeric<number, number>;

/** A surface with the maps from data to its pixels. */
export interface Frame extends Surface {
  readonly x: Scale;
  readonly y: Scale;
}

export const MARGIN = { left: 54, right: 12, top: 8, bottom: 36 } as const;

/** The least and greatest of the values that the axis can show. They always differ. */
export function extentOf(lists: readonly ArrayLike<number>[], log = false): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const values of lists) {
    for (let at = 0; at < values.length; at++) {
      if (!Number.isFinite(values[at]) || (log && values[at] <= 0)) continue;
      low = Math.min(low, values[at]);
      high = Math.max(high, values[at]);
    }
  }
  if (low > high) return [log ? 0.1 : 0, 1];
  if (low === high) return log ? [low / 2, high * 2] : [low - (Math.abs(low) || 1), high + (Math.abs(high) || 1)];
  return [low, high];
}

export function scaleOf({ domain, log }: Axis, lists: readonly ArrayLike<number>[], pixels: [number, number]): Scale {
  const scale = (log ? scaleLog : scaleLinear)(domain ?? extentOf(lists, log), pixels);
  return domain ? scale : scale.nice();
}

/** Widens one of the domains about its middle, until a unit is as long on both axes. */
export function equalizeScales(...scales: readonly Scale[]): void {
  const lengthOf = ([start, end]: number[]): number => Math.abs(end - start);
  const unitsPerPixel = Math.max(...scales.map((scale) => lengthOf(scale.domain()) / lengthOf(scale.range())));
  for (const scale of scales) {
    const [low, high] = scale.domain();
    const span = unitsPerPixel * lengthOf(scale.range());
    scale.domain([(low + high - span) / 2, (low + high + span) / 2]);
  }
}

function ticksOf(scale: Scale, { log }: Axis, pixelsEach: number): number[] {
  const [start, end] = scale.range();
  const count = Math.max(2, Math.floor(Math.abs(end - start) / pixelsEach));
  const ticks = scale.ticks(count);
  // A logarithmic scale gives every multiple within a decade, and a label only to those that have room.
  return log ? ticks.filter((tick) => scale.tickFormat(count)(tick) !== '') : ticks;
}

export function drawAxes({ context, width, height, colors, x, y }: Frame, xAxis: Axis, yAxis: Axis): void {
  const [[left, right], [bottom, top]] = [x.range(), y.range()];
  context.save();
  context.textAlign = 'center';
  for (const tick of xAxis.ticks ?? ticksOf(x, xAxis, 70)) {
    context.fillStyle = colors.line;
    context.fillRect(Math.round(x(tick)), top, 1, bottom - top);
    context.fillStyle = colors.muted;
    const text = (xAxis.format ?? formatNumber)(tick);
    // The last label may be wider than the margin.
    context.fillText(text, Math.min(x(tick), width - context.measureText(text).width / 2), bottom + 15);
  }
  context.textAlign = 'right';
  for (const tick of yAxis.ticks ?? ticksOf(y, yAxis, 38)) {
    context.fillStyle = colors.line;
    context.fillRect(left, Math.round(y(tick)), right - left, 1);
    context.fillStyle = colors.muted;
    context.fillText((yAxis.format ?? formatNumber)(tick), left - 6, y(tick) + 4, left - 20);
  }
  context.fillStyle = colors.muted;
  context.textAlign = 'center';
  context.fillText(xAxis.label, (left + right) / 2, height - 4, right - left);
  context.rotate(-Math.PI / 2);
  context.fillText(yAxis.label, -(top + bottom) / 2, 10, bottom);
  context.restore();
}
