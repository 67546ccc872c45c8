// Lesson 6. A network is lesson 3's layer several times over, and it learns by lesson 4's descent.
import * as rg from 'radiograd';

// Learn y = |x| from 21 points between -1 and 1. No straight line fits that.
const x = rg.generate([21, 1], (row) => row / 10 - 1);
const y = x.abs();

function fit(label: string, network: rg.Layer): void {
  // A network is only a function. Its weights live outside it, by name, and running it once finds their shapes.
  const weights = rg.initialize(network, 1, 0);
  const shapes = Object.entries(weights.parameters).map(([name, { shape }]) => `${name} [${shape.join(', ')}]`);
  console.log(`${label} has ${shapes.join(', ')}`);

  // One step is the forward pass, the loss, the backward pass and the update. It takes a state and gives the next.
  const recipe = { network, loss: rg.mse, optimizer: rg.adam() };
  const batch = { x, y, learningRate: rg.tensor(0.02), seed: rg.tensor(0) };
  let state = rg.startState(recipe, weights);
  const losses: string[] = [];
  for (let step = 0; step <= 200; step++) {
    const result = rg.trainingStep(recipe, state, batch);
    state = result.state;
    if (step % 50 === 0) losses.push(result.loss.item().toFixed(5));
  }
  console.log(`${label}, loss every 50 steps: ${losses.join(' ')}`);

  const { output } = rg.forward(network, state.weights, rg.tensor([-0.75, 0.25, 0.55], [3, 1]));
  console.log(
    `${label} at -0.75, 0.25 and 0.55: ${Array.from(output.values, (value) => value.toFixed(3)).join(' ')}\n`,
  );
}

// A line of a line is still a line, so this one can do no better than predict the mean.
fit('linear', rg.sequential(rg.dense(8), rg.dense(1)));

// With max(x, 0) in between, each of the 8 units can add a bend.
fit('relu', rg.sequential(rg.dense(8), rg.relu, rg.dense(1)));

// In the source:
//   packages/nn/src/layers.ts: dense, sequential, batchNorm
//   packages/nn/src/network.ts: Scope, initialize, forward
//   packages/nn/src/step.ts: trainingStep
