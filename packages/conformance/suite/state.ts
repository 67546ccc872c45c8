/** State carried from step to step, up to whole training runs. */
import { createMatrix } from '@radiograd/core';
import * as nn from '@radiograd/nn';
import * as T from '@radiograd/tensor';
import { checkClose, noise, oracle } from './compare.ts';

const STEPS = {
  swapped: ({ a, b }) => ({ a: b, b: a }),
  'transposed onto itself': ({ a, b }) => ({ a: a.transpose(), b: b.add(a) }),
  'multiplied by itself': ({ a, b }) => ({ a: T.tanh(a.matmul(b).div(9)), b: T.tanh(a.matmul(b.transpose()).div(9)) }),
  'read after it is replaced': ({ a, b }) => ({ a: a.sin(), b: a.sin().mean(1).add(a).sub(b.mean(0)) }),
  'left alone or made constant': ({ a }) => ({ a, b: T.ones(a.shape) }),
  'given one value twice': ({ a, b }) => ({ a: a.sub(b), b: a.sub(b) }),
};

function matrixOf({ shape, values }) {
  const matrix = createMatrix(...shape);
  matrix.values.set(values);
  return matrix;
}

/** A small run with everything in it: batch norm, dropout, Adam, a ragged last batch and validation. */
export function trainingRun(backend) {
  const x = noise([1030, 5]);
  const y = T.concat([x.slice(1, 0, 1).mul(x.slice(1, 1, 2)), x.slice(1, 2, 3).abs()], 1);
  return {
    network: nn.sequential(nn.batchNorm(), nn.dense(40), T.relu, nn.dropout(0.1), nn.batchNorm(), nn.dense(2)),
    data: nn.matrixSource(matrixOf(x), matrixOf(y)),
    loss: nn.mse,
    optimizer: nn.adam(),
    learningRate: 0.01,
    batchSize: 129,
    epochs: 4,
    validation: 0.2,
    backend,
  };
}

export function stateChecks(backend) {
  const compare = async (resultOn, limit) => checkClose(await resultOn(backend), await resultOn(oracle), limit);

  const afterThree = (step) => async (each) => {
    const loop = await T.jitLoop(step, { state: { a: noise([70, 70], 1), b: noise([70, 70], 2) }, data: {} }, each);
    await loop.run(3);
    return Promise.all([loop.read('a'), loop.read('b')]).finally(loop.release);
  };

  async function lossCurve(each) {
    const { history } = await nn.train(trainingRun(each));
    if (!(history[3].loss < history[0].loss / 2)) throw new Error(`The loss only fell to ${history[3].loss}.`);
    return T.tensor(history.flatMap(({ loss, validationLoss }) => [loss, validationLoss]));
  }

  return {
    ...Object.fromEntries(
      Object.entries(STEPS).map(([how, step]) => [
        `state is carried rightly when it is ${how}`,
        () => compare(afterThree(step), 1e-5),
      ]),
    ),
    'training follows the float64 loss curve, dropout masks and all': () => compare(lossCurve, 3e-4),
  };
}
