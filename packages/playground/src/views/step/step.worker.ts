import { type Inspection, inspectMlp } from '@radiograd/inspect';
import { type GraphNode, graphOf, type Layout, layOut } from '@radiograd/inspect/graph';
import { expose } from 'comlink';
import type { StepState } from './state.ts';

export interface DrawnStep extends Inspection {
  readonly nodes: readonly GraphNode[];
  readonly layout: Layout;
}

const DROPOUT_RATE = 0.25;
/** Large enough that one step changes the digits that are shown. */
const LEARNING_RATE = 0.1;
const NODE_SIZE = { width: 146, height: 36 };

async function inspect({ hidden, batchNorm, dropout, loss, optimizer, rows, seed }: StepState): Promise<DrawnStep> {
  const settings = { hidden, batchNorm, dropout: dropout ? DROPOUT_RATE : 0, loss, optimizer };
  const inspection = await inspectMlp({ ...settings, learningRate: LEARNING_RATE }, { rows, seed });
  const nodes = graphOf(inspection);
  return { ...inspection, nodes, layout: layOut(nodes, () => NODE_SIZE) };
}

export type Inspector = { inspect: typeof inspect };
expose({ inspect });
