import type { ScaleOptions } from '@observablehq/plot';
import type { Axis } from '../figure.ts';
import { printable } from '../printable.ts';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function formatTick(value: number): string {
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-3 && size < 1e9)) {
    return value.toLocaleString('en', { maximumSignificantDigits: 12 }).replace('-', '−');
  }
  const [digits, exponent] = Number(value.toPrecision(12)).toExponential().split('e');
  const power = exponent
    .replace('+', '')
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  return `${digits === '1' ? '' : `${digits.replace('-', '−')}×`}10${power}`;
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
  const choices = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 2, 5], [1, 3], [1]].map((factors) => ticksAt(factors, 1));
  return choices.find(({ length }) => length <= most) ?? ticksAt([1], Math.ceil(exponents.length / most));
}

/** Plot's scale for an axis that shows the given values, with room for about `ticks` labels. */
export function scaleOf({ label, log, range }: Axis, values: readonly number[], ticks: number): ScaleOptions {
  const [lowest, highest] = range ?? [
    values.reduce((least, value) => Math.min(least, value), Infinity),
    values.reduce((most, value) => Math.max(most, value), -Infinity),
  ];
  const scale: ScaleOptions = {
    type: log ? 'log' : 'linear',
    domain: range,
    inset: range ? 0 : 8,
    label: printable(label),
    labelAnchor: 'center',
    labelArrow: 'none',
    grid: true,
    ticks,
    tickSize: 0,
    tickPadding: 6,
    tickFormat: formatTick,
  };
  if (!(lowest < highest)) return scale;
  if (log) {
    const round = logTicks(lowest, highest, ticks + 2);
    return { ...scale, domain: [lowest, highest], ticks: round.length >= 2 ? round : [lowest, highest] };
  }
  // A count, such as that of the carriers, has no ticks between its values.
  const span = highest - lowest;
  const isCount = !range && span <= 2 * ticks && values.every(Number.isInteger);
  return isCount ? { ...scale, ticks: Array.from({ length: span + 1 }, (_, at) => lowest + at) } : scale;
}
