import * as Plot from '@observablehq/plot';
import type { Axis } from '../figure.ts';
import { printable } from '../printable.ts';

type Range = readonly [lowest: number, highest: number];

const LABEL_STYLE = { labelAnchor: 'center', labelArrow: 'none', tickSize: 0, tickPadding: 6 } as const;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function withExponent(value: number): string {
  const [digits, exponent] = Number(value.toPrecision(12)).toExponential().split('e');
  const power = exponent
    .replace('+', '')
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  return `${digits === '1' ? '' : `${digits.replace('-', '−')}×`}10${power}`;
}

/** One form for a whole axis: in full, unless that would make some label long. */
function tickFormatFor(lowest: number, highest: number, log: boolean | undefined): (value: number) => string {
  const largest = Math.max(-lowest, highest);
  const isShort = largest < 1e5 && (log ? lowest : largest) >= 1e-3;
  return (value) =>
    isShort || value === 0 || value === 1
      ? value.toLocaleString('en', { maximumSignificantDigits: 12 }).replace('-', '−')
      : withExponent(value);
}

/** Round values for a logarithmic axis: the finest set that is not too many. */
function logTicks(lowest: number, highest: number, most: number): number[] {
  const first = Math.floor(Math.log10(lowest));
  const exponents = Array.from({ length: Math.ceil(Math.log10(highest)) - first + 1 }, (_, at) => first + at);
  const ticksAt = (factors: readonly number[], step: number): number[] =>
    exponents
      .filter((exponent) => exponent % step === 0)
      .flatMap((exponent) => factors.map((factor) => Number(`${factor}e${exponent}`)))
      .filter((tick) => tick >= lowest && tick <= highest);
  const choices = [[1, 1.5, 2, 3, 4, 5, 6, 8], [1, 2, 5], [1, 3], [1]].map((factors) => ticksAt(factors, 1));
  return choices.find(({ length }) => length <= most) ?? ticksAt([1], Math.ceil(exponents.length / most));
}

/** The values to label, or about how many, for Plot to choose. */
function ticksFor(
  { log, range }: Axis,
  values: readonly number[],
  [lowest, highest]: Range,
  room: number,
): number | number[] {
  if (!(lowest < highest)) return room;
  if (log) {
    const round = logTicks(lowest, highest, room + 2);
    return round.length >= 2 ? round : [lowest, highest].map((end) => Number(end.toPrecision(3)));
  }
  // A count, such as that of the carriers, has no ticks between its values.
  const span = highest - lowest;
  const isCount = !range && span <= 2 * room && values.every(Number.isInteger);
  return isCount ? Array.from({ length: span + 1 }, (_, at) => lowest + at) : room;
}

type DrawnAxis = { scale: Plot.ScaleOptions; marks: Plot.Markish[] };

/** A vertical axis with a label for each row, from the top. */
export function drawRows(labels: readonly string[]): DrawnAxis {
  const ticks = [...labels.keys()];
  return {
    scale: { type: 'linear', domain: [labels.length - 0.5, -0.5] },
    marks: [Plot.gridY({ ticks }), Plot.axisY({ ...LABEL_STYLE, ticks, text: (row) => labels[row], label: null })],
  };
}

/** Plot's scale, grid and labels for an axis that shows the given values, with room for about `room` labels. */
export function drawAxis(direction: 'x' | 'y', axis: Axis, values: readonly number[], room: number): DrawnAxis {
  const { label, log, range } = axis;
  const extent: Range = range ?? [
    values.reduce((least, value) => Math.min(least, value), Infinity),
    values.reduce((most, value) => Math.max(most, value), -Infinity),
  ];
  const ticks = ticksFor(axis, values, extent, room);
  const text = tickFormatFor(...extent, log);
  const labels = { ...LABEL_STYLE, ticks, text, label: printable(label) };
  return {
    scale: {
      type: log ? 'log' : 'linear',
      // Left to itself, Plot would stretch a logarithmic axis down to the feet of the bars.
      domain: log && extent[0] < extent[1] ? extent : range,
      inset: range ? 0 : 8,
    },
    marks:
      direction === 'x' ? [Plot.gridX({ ticks }), Plot.axisX(labels)] : [Plot.gridY({ ticks }), Plot.axisY(labels)],
  };
}
