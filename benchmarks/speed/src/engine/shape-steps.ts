/** Training steps of plain ReLU networks in shapes far from the papers'. */
import type { SpeedCase } from '../case.ts';
import { timePeers } from '../peers.ts';
import { timeStep } from '../steps.ts';

/** The default mlp on 45 features. */
const USUAL = [45, 128, 128, 64, 1];
const deep = (layers: number): number[] => [...new Array(layers + 1).fill(16), 1];

/** Each network's widths, from its features to its targets, and its batch size. */
const SHAPES: Record<string, [widths: number[], batch: number]> = {
  'batch-1': [USUAL, 1],
  'batch-2': [USUAL, 2],
  'batch-7': [USUAL, 7],
  'batch-32': [USUAL, 32],
  'batch-1024': [USUAL, 1024],
  'batch-8192': [USUAL, 8192],
  odd: [[37, 333, 100, 17, 3], 100],
  'one-input': [[1, 64, 64, 1], 32],
  narrow: [[8, 16, 16, 1], 8192],
  'deep-32': [deep(32), 64],
  'deep-100': [deep(100), 64],
  wide: [[5000, 128, 128, 64, 1], 64],
};

const EPOCH_ROWS = 2 ** 16;
const EPOCH_NUMBERS = 2 ** 24;
const EPOCH_STEPS = 500;
const TIMED_MS = 700;

function shapeCase(widths: number[], batch: number): SpeedCase {
  const [features, targets] = [widths[0], widths[widths.length - 1]];
  const steps = Math.min(EPOCH_STEPS, Math.ceil(Math.min(EPOCH_ROWS, EPOCH_NUMBERS / features) / batch));
  const network = { settings: { hidden: widths.slice(1, -1), batchSize: batch }, features, targets };
  const shape = JSON.stringify({ widths, batch, steps });
  return {
    isDefault: false,
    async run(context) {
      const peers = {
        jax: { script: 'jax_steps.py', needs: 'jax', arguments: [shape] },
        pytorch: { script: 'torch_steps.py', needs: 'torch', arguments: [shape, String(context.threads), 'cpu'] },
      };
      return { ...(await timeStep(network, steps, context, TIMED_MS)), peers: await timePeers(peers, context) };
    },
  };
}

export const shapeCases: Record<string, SpeedCase> = Object.fromEntries(
  Object.entries(SHAPES).map(([name, shape]) => [`step-${name}`, shapeCase(...shape)]),
);
