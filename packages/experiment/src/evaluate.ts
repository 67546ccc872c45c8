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

/** Scores a model on its own training rows, or on a sample of them where all would be slow to predict. */
export async function evaluateTraining(
  model: TableModel,
  selection: Selection,
  context: FitContext,
): Promise<{ scores: Evaluation; rows: number }> {
  const rows = sampleRows(selection.rows, quickPredictions(model.model), context.seed, 'scored');
  const { scores } = await evaluate(model, { ...selection, rows }, context);
  return { scores, rows: rows.length };
}
