import { predictTable, type Resources, type Selection, type TableModel, targetRows } from '@radiograd/regressors';
import { type Evaluation, score } from './metrics.ts';

/** Scores a trained model on the selected rows. The notes say what had to be filled in. */
export async function evaluate(
  model: TableModel,
  selection: Selection,
  resources: Resources,
): Promise<{ scores: Evaluation; notes: readonly string[] }> {
  const { predictions, notes } = await predictTable(model, selection.table, resources, selection.rows);
  return { scores: score(targetRows(selection), predictions), notes };
}
