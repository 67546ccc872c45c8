export { type Evaluation, mean, type Scores, score, standardDeviation, summarizeScores } from './metrics.ts';
export { holdOut, kFold, type RowLinks, type Split } from './splits.ts';
