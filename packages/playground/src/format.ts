import { format } from 'd3-format';

const [whole, plain, exponent] = [',.0f', '.3~r', '.2~e'].map(format);

/** About three significant digits. */
export function formatNumber(value: number): string {
  if (Number.isNaN(value)) return '–';
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-3 || size >= 1e7)) return exponent(value);
  return size >= 1000 ? whole(value) : plain(value);
}

export const formatR2: (r2: number) => string = format('.3f');

export const formatPercent: (share: number) => string = format('.0%');
