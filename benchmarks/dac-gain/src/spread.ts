// A figure that is measured several times is reported as its mean and its standard deviation.
import { mean, standardDeviation } from '@radiograd/experiment';
import type { Claim, Series } from '@radiograd/report';

/** For a record: `{r2, r2Spread}` from `{r2: [one value for each fold]}`. One value alone has no spread. */
export function withSpreads(fields: Readonly<Record<string, readonly number[]>>): Record<string, number | null> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, values]) => [
      [name, mean(values)],
      [`${name}Spread`, values.length > 1 ? standardDeviation(values) : null],
    ]),
  );
}

/** A claim judged on the mean of its values, one for each fold or other unit. */
export function claimOver(
  claim: string,
  paper: Claim['paper'],
  values: readonly number[],
  holds: (ours: number) => boolean,
  units = 'folds',
): Claim {
  const ours = mean(values);
  const spread = { size: standardDeviation(values), of: `standard deviation over ${values.length} ${units}` };
  return { claim, paper, ours, spread, holds: holds(ours) };
}

/** The mean of each x's values, in a band of one standard deviation. */
export function bandedSeries(name: string, x: readonly number[], values: readonly (readonly number[])[]): Series {
  const edge = (side: number): number[] =>
    values.map((each) => mean(each) + (each.length > 1 ? side * standardDeviation(each) : 0));
  return { name, style: x.length > 20 ? 'curve' : 'line', x, y: edge(0), low: edge(-1), high: edge(1) };
}
