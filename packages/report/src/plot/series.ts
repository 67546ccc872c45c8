// One series as Plot's marks.
import * as Plot from '@observablehq/plot';
import type { Panel, Series } from '../figure.ts';

export const DASHES = '5 4';

/** The share of the space between neighbouring x values that their bars fill. */
const BAR_FILL = 0.8;
/** Past this many, a series' dots are small and faint, so that their density shows. */
const FEW_DOTS = 100;
/** Past this many, points crowd: dots shrink, and a line's are left out. */
const FEW_POINTS = 40;

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly low: number;
  readonly high: number;
}

/** A value that its axis cannot show becomes NaN, which Plot leaves as a gap. */
export function pointsOf({ x, y, low, high }: Series, panel: Panel): Point[] {
  const shown = (value: number | undefined, axis: 'x' | 'y'): number =>
    value !== undefined && Number.isFinite(value) && !(panel[axis].log && value <= 0) ? value : Number.NaN;
  return Array.from(x, (_, at) => ({
    x: shown(x[at], 'x'),
    y: shown(y[at], 'y'),
    low: shown(low?.[at], 'y'),
    high: shown(high?.[at], 'y'),
  }));
}

/** The smallest distance between two different values, or 1 if there is none. */
function smallestGap(values: readonly number[]): number {
  const sorted = Float64Array.from(new Set(values.filter(Number.isFinite))).sort();
  const gaps = sorted.subarray(1).map((value, at) => value - sorted[at]);
  return gaps.reduce((least, gap) => Math.min(least, gap), gaps[0] || 1);
}

function whiskers(points: readonly Point[], stroke: string): Plot.Markish {
  return Plot.ruleX(points, { x: 'x', y1: 'low', y2: 'high', stroke, strokeWidth: 1.25 });
}

/** The bars of several series stand side by side. */
function barMarks(series: Series, panel: Panel, fill: string): Plot.Markish[] {
  const neighbours = panel.series.filter(({ style }) => style === 'bars');
  const width = (BAR_FILL * smallestGap(neighbours.flatMap(({ x }) => Array.from(x)))) / neighbours.length;
  const shift = width * (neighbours.indexOf(series) - (neighbours.length - 1) / 2);
  const points = pointsOf(series, panel).map((point) => ({ ...point, x: point.x + shift }));
  const edges = { x1: ({ x }: Point): number => x - width / 2, x2: ({ x }: Point): number => x + width / 2 };
  // A logarithmic axis has no zero to stand on, so there a bar rises from below the frame.
  const y1 = panel.y.log ? Number.MIN_VALUE : 0;
  return [
    Plot.rect(points, { ...edges, y1, y2: 'y', fill, fillOpacity: 0.55 }),
    series.low && whiskers(points, '#333'),
  ];
}

export function marksOf(series: Series, panel: Panel, colour: string): Plot.Markish[] {
  const { style, name, low } = series;
  if (style === 'bars') return barMarks(series, panel, colour);
  const points = pointsOf(series, panel);
  const place = { x: 'x', y: 'y' };
  if (style === 'intervals') {
    const bars = Plot.ruleY(points, { y: 'y', x1: 'low', x2: 'high', stroke: colour, strokeWidth: 2 });
    return [bars, Plot.dot(points, { ...place, r: 3.5, fill: colour })];
  }
  if (style === 'dots') {
    const size = points.length > FEW_DOTS ? { r: 1.4, fillOpacity: 0.45 } : { r: points.length > FEW_POINTS ? 2 : 3.5 };
    return [low && whiskers(points, colour), Plot.dot(points, { ...place, ...size, fill: colour })];
  }
  return [
    low && Plot.areaY(points, { x: 'x', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.15 }),
    Plot.line(points, {
      ...place,
      stroke: colour,
      strokeWidth: name === undefined ? 1 : 1.6,
      strokeDasharray: style === 'dashes' ? DASHES : undefined,
    }),
    style === 'line' && points.length <= FEW_POINTS ? Plot.dot(points, { ...place, r: 2.6, fill: colour }) : null,
  ];
}
