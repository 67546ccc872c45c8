/** Whole calls of `fitModel` and `predictModel` on an mlp: float64 rows in, with scaling, compiling and validation. */
import { fitModel, predictModel } from '@radiograd/regressors';
import type { CaseContext, CaseResult, SpeedCase } from '../case.ts';
import { randomMatrix } from '../networks.ts';
import { timePeers } from '../peers.ts';
import { timeCall } from './time-call.ts';

interface Task {
  readonly rows: number;
  readonly features: number;
  readonly hidden: number[];
  /** Only a fit has them. */
  readonly epochs?: number;
}

const USUAL = [128, 128, 64];
const BATCH_SIZE = 32;

const TASKS: Record<string, Task> = {
  'predict-row': { rows: 1, features: 45, hidden: USUAL },
  'predict-300': { rows: 300, features: 45, hidden: USUAL },
  'predict-million': { rows: 1_000_000, features: 45, hidden: USUAL },
  'predict-narrow': { rows: 1_000_000, features: 8, hidden: [16, 16] },
  'predict-wide': { rows: 4000, features: 5000, hidden: USUAL },
  'fit-tiny': { rows: 100, features: 4, hidden: [16], epochs: 100 },
  'fit-small': { rows: 1000, features: 8, hidden: USUAL, epochs: 50 },
  'fit-deep': { rows: 1000, features: 16, hidden: new Array(32).fill(16), epochs: 20 },
  'fit-wide': { rows: 2000, features: 5000, hidden: USUAL, epochs: 3 },
};

async function timeOurs({ rows, features, hidden, epochs }: Task, context: CaseContext): Promise<CaseResult> {
  const x = randomMatrix(rows, features, context.seed);
  if (epochs) {
    const y = randomMatrix(rows, 1, context.seed);
    return timeCall(() => fitModel('mlp', { hidden, epochs, patience: epochs, batchSize: BATCH_SIZE }, x, y, context));
  }
  const [someX, someY] = [features, 1].map((columns) => randomMatrix(BATCH_SIZE, columns, context.seed));
  const model = await fitModel('mlp', { hidden, epochs: 1 }, someX, someY, context);
  return timeCall(() => predictModel(model, x, context));
}

function mlpCase(task: Task): SpeedCase {
  const described = JSON.stringify({ ...task, batch: BATCH_SIZE });
  return {
    isDefault: false,
    async run(context) {
      const peers = {
        jax: { script: 'jax_mlp.py', needs: 'jax', arguments: [described] },
        pytorch: { script: 'torch_mlp.py', needs: 'torch', arguments: [described, String(context.threads)] },
      };
      const ours = await timeOurs(task, { ...context, onProgress: undefined });
      return { ...ours, peers: await timePeers(peers, context) };
    },
  };
}

export const mlpCases: Record<string, SpeedCase> = Object.fromEntries(
  Object.entries(TASKS).map(([name, task]) => [name, mlpCase(task)]),
);
