// The ranked table, and the plot of the differences with their intervals.
import { countOf, quote } from '@radiograd/files/columns';
import { type Figure, formatCell, recordTable, type Section, type Series } from '@radiograd/report';
import { type Ablation, type ArmResult, finishedAmong, rank, type VariantResult } from '../summary.ts';

export const METRIC_NAMES = { r2: 'R²', mae: 'MAE', mse: 'MSE' } as const;

/** The base and the variants, from the best score to the worst. */
export function rankedArms({ base, variants, metric }: Ablation): (ArmResult & Partial<VariantResult>)[] {
  return rank([base, ...Object.values(variants)], metric);
}

/** In brackets, since a variant may be called "base" too. */
export const shownName = (arm: ArmResult, { base }: Ablation): string => (arm === base ? '(base)' : arm.name);

const percent = (share: number): string => `${Number((100 * share).toFixed(2))}%`;

function troubleNotes(ablation: Ablation): string[] {
  return rankedArms(ablation).flatMap((arm) => {
    const { diverged, failed, error, trials } = arm;
    const subject = arm === ablation.base ? 'The base' : quote(arm.name);
    const rest = diverged + failed < trials.length ? ' Its figures come from the rest, which flatters it.' : '';
    const among = `of ${countOf(trials.length, 'trial')}`;
    return [
      ...(diverged > 0 ? [`${subject} diverged in ${diverged} ${among}.${rest}`] : []),
      ...(failed > 0 ? [`${subject} failed in ${failed} ${among}: ${error}${rest}`] : []),
    ];
  });
}

function subsampleNotes(ablation: Ablation): string[] {
  return rankedArms(ablation).flatMap((arm) => {
    const capped = finishedAmong(arm.trials).find(
      ({ rowsUsed, trainRows }) => rowsUsed < Math.floor(arm.share * trainRows),
    );
    if (!capped) return [];
    const rows = countOf(capped.rowsUsed, 'row');
    return `${quote(shownName(arm, ablation))} trained on a random ${rows}, as more would take too long.`;
  });
}

export function rankingSection(ablation: Ablation): Section {
  const { metric, confidence, comparisons, variants } = ablation;
  const records = rankedArms(ablation).map((arm, at) => ({
    rank: at + 1,
    variant: shownName(arm, ablation),
    score: arm.score,
    difference: arm.difference ?? null,
    low: arm.interval?.[0] ?? null,
    high: arm.interval?.[1] ?? null,
    verdict: arm.verdict ?? '',
    diverged: arm.diverged,
    failed: arm.failed,
  }));
  const isAnyUnclear = Object.values(variants).some(({ verdict }) => verdict === 'no evidence of a difference');
  const notes = [
    `A difference is the variant's ${METRIC_NAMES[metric]} less the base's, on the same folds and seeds. Its interval allows ` +
      `for folds that share rows, and ${comparisons > 1 ? `is widened so that all ${comparisons} hold together` : 'holds'} ` +
      `with ${percent(confidence)} confidence.`,
    ...(isAnyUnclear
      ? ['No evidence of a difference does not mean none: any value in the interval fits the data.']
      : []),
    ...troubleNotes(ablation),
    ...subsampleNotes(ablation),
  ];
  // All the figures get the decimals that show two digits of the narrowest interval.
  const widths = records.flatMap(({ low, high }) => (high ?? 0) - (low ?? 0) || []);
  const needed = 1 - Math.floor(Math.log10(Math.min(...widths)));
  const decimals = needed <= 6 && widths.length > 0 ? Math.max(metric === 'r2' ? 4 : 0, needed) : undefined;
  const numbers = { score: METRIC_NAMES[metric], difference: 'Difference', low: 'From', high: 'To' };
  const columns = Object.fromEntries(Object.entries(numbers).map(([key, heading]) => [key, { heading, decimals }]));
  return recordTable('Ranking', records, { rank: '', variant: 'Variant', ...columns, verdict: 'Verdict' }, notes);
}

type Measured = VariantResult & { readonly difference: number; readonly interval: readonly [number, number] };

const reachOf = ({ interval: [low, high] }: Measured): number => Math.max(-low, high);

function effectsFigure(title: string, shown: readonly Measured[], { metric }: Ablation, notes: string[]): Figure {
  // The legend's order gives the colours.
  const verdicts = [
    ...new Set(['no evidence of a difference', 'worse', 'better', ...shown.map(({ verdict }) => verdict)]),
  ];
  const series = verdicts.map((verdict): Series => {
    const own = shown.filter((variant) => variant.verdict === verdict);
    return {
      name: verdict,
      style: 'intervals',
      x: own.map(({ difference }) => difference),
      y: own.map((variant) => shown.indexOf(variant)),
      low: own.map(({ interval }) => interval[0]),
      high: own.map(({ interval }) => interval[1]),
    };
  });
  const zero: Series = { style: 'dashes', x: [0, 0], y: [-1, shown.length] };
  const x = { label: `${METRIC_NAMES[metric]} less the base's: ${metric === 'r2' ? 'higher' : 'lower'} is better` };
  return {
    title,
    notes,
    panels: [{ x, y: { label: '', rows: shown.map(({ name }) => name) }, series: [zero, ...series] }],
  };
}

/** An effect this many times the middle one leaves the others too small to see. */
const OUTSIZE = 4;

export function effectsSections(ablation: Ablation): Record<string, Section> {
  const measured = ablation.ranking
    .map((name) => ablation.variants[name])
    .filter((variant): variant is Measured => variant.interval !== null);
  if (measured.length === 0) return {};
  const note = `The bars are the ${percent(ablation.confidence)} intervals. One that crosses the dashed line is no evidence of a difference.`;
  const effects = { records: [], figure: effectsFigure('Effects', measured, ablation, [note]) };

  const middle = measured.map(reachOf).sort((a, b) => a - b)[Math.floor((measured.length - 1) / 2)];
  const smaller = measured.filter((variant) => reachOf(variant) <= OUTSIZE * middle);
  if (smaller.length === measured.length || smaller.length < 2 || middle === 0) return { effects };
  const leftOut = `Those that reach beyond ±${formatCell(OUTSIZE * middle, { heading: '' })} are left out.`;
  return {
    effects,
    'smaller-effects': { records: [], figure: effectsFigure('The smaller effects', smaller, ablation, [leftOut]) },
  };
}
