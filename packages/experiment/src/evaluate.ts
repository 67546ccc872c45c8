import {
  type FitContext,
  predictTable,
  type Resources,
  type Selection,
  type TableModel,
  targetRows,
} from '@radiograd/regressors';
import { type Evaluation, score } from './metrics.ts';
import { quickPredictions, sampleRows } from './sampling.ts';

/** Scores a trained model on the selected rows. The notes say what had to be filled in. */
export async function evaluate(
  model: TableModel,
  selection: Selection,
  resources: Resources,
): Promise<{ scores: Evaluation; notes: readonly string[] }> {
  const { predictions, notes } = await predictTable(model, selection.table, resources, selection.rows);
  return { scores: score(targetRows(selection), predictions), notes };
}

/** A fit's own score is only a by-product, so it gets this share of the quick predictions, unless those are few. */
const [SCORING_SHARE, FEWEST_SCORED] = [0.1, 500];

/** Scores a model on its own training rows, or on a sample of them where all would be slow to predict. */
export async function evaluateTraining(
  model: TableModel,
  selection: Selection,
  context: FitContext,
): Promise<{ scores: Evaluation; rows: number }> {
  const quick = quickPredictions(model.model);
  const most = Math.min(quick, Math.max(FEWEST_SCORED, Math.round(SCORING_SHARE * quick)));
  const rows = sampleRows(selection.rows, most, context.seed, 'scored');
  const { scores } = await evaluate(model, { ...selection, rows }, context);
  return { scores, rows: rows.length };
}
