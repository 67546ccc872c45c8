// How scores appear in reports.
import type { Evaluation, Scores } from '@radiograd/experiment';
import type { Cell, ResultColumn, ResultTable } from '@radiograd/report';

export const SCORE_COLUMNS: readonly ResultColumn[] = [
  { heading: 'R²', decimals: 4 },
  { heading: 'Explained var.', decimals: 4 },
  { heading: 'MSE' },
  { heading: 'MAE' },
];

export function scoreCells(scores: Scores, spread?: Scores): Cell[] {
  return (['r2', 'explainedVariance', 'mse', 'mae'] as const).map((name) =>
    spread && !Number.isNaN(spread[name]) ? { value: scores[name], spread: spread[name] } : scores[name],
  );
}

/** An object with a value for each name. Unlike assignment, this takes `__proto__` as a name like any other. */
export function byName<Value>(names: readonly string[], valueAt: (place: number) => Value): Record<string, Value> {
  return Object.fromEntries(names.map((name, place) => [name, valueAt(place)]));
}

export function scoresJson(
  { r2, mae, mse, explainedVariance, perTarget }: Evaluation,
  targets: readonly string[],
): object {
  return { r2, mae, mse, explainedVariance, targets: byName(targets, (target) => perTarget[target]) };
}

export function scoresTable(title: string, scores: Evaluation, targets: readonly string[]): ResultTable {
  const rows = targets.map((name, target) => [name, ...scoreCells(scores.perTarget[target])]);
  if (targets.length > 1) rows.push(['(mean)', ...scoreCells(scores)]);
  return { title, columns: [{ heading: 'Target' }, ...SCORE_COLUMNS], rows };
}
