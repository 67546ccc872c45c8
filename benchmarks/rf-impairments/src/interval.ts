// A figure that is measured with several seeds is reported as its mean and a 95% interval for that mean.
import { mean, standardDeviation } from '@radiograd/experiment';
import type { Claim, Series } from '@radiograd/report';

/** Student's t for a two-sided 95% interval, by the number of seeds. */
const T_QUANTILES: Readonly<Record<number, number>> = { 2: 12.7062, 3: 4.3027 };

export function halfWidth(values: readonly number[]): number {
  return (T_QUANTILES[values.length] * standardDeviation(values)) / Math.sqrt(values.length);
}

/** For a record: `{mse, mseSpread}` from `mse` and its value for each seed. One value alone has no interval. */
export function withInterval(field: string, values: readonly number[]): Record<string, number | null> {
  return { [field]: mean(values), [`${field}Spread`]: values.length > 1 ? halfWidth(values) : null };
}

/** A claim that a ratio is below a limit. It holds only if the seeds leave no doubt. */
export function claimBelow(
  limit: number,
  claim: string,
  ratios: readonly number[],
  paper: string = `below ${limit}`,
): Claim {
  const spread = {
    size: halfWidth(ratios),
    of: `a 95% interval over ${ratios.length} seeds. A claim holds only if the whole interval does`,
  };
  return { claim, paper, ours: mean(ratios), spread, holds: mean(ratios) + spread.size < limit };
}

/** The mean at each x, in a band from the lowest seed to the highest, which unlike an interval suits a log axis. */
export function seedSeries(
  name: string,
  style: Series['style'],
  x: readonly number[],
  values: readonly number[][],
): Series {
  const band = { low: values.map((each) => Math.min(...each)), high: values.map((each) => Math.max(...each)) };
  return { name, style, x, y: values.map(mean), ...(values[0].length > 1 && band) };
}
