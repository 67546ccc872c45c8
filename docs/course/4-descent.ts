// Lesson 4. Learning is walking downhill: move each parameter a little against its gradient, and repeat.
import { grad, type Tensor, tensor } from 'radiograd';

type Line = { slope: Tensor; intercept: Tensor };

const x = tensor([0, 1, 2, 3, 4]);
const y = tensor([1.1, 2.9, 5.2, 6.8, 9.1]);

/** The mean squared error. */
const lossOf = ({ slope, intercept }: Line): Tensor => x.mul(slope).add(intercept).sub(y).square().mean();

function descend(learningRate: number, steps: number): Line {
  let line: Line = { slope: tensor(0), intercept: tensor(0) };
  for (let step = 0; step < steps; step++) {
    const { slope, intercept } = grad(lossOf)(line);
    // Tensors never change, so a step makes new ones.
    line = {
      slope: line.slope.sub(slope.mul(learningRate)),
      intercept: line.intercept.sub(intercept.mul(learningRate)),
    };
  }
  return line;
}

// The gradient gives the direction, but not how far to go. Too short a step crawls. Too long a step lands higher up
// the other side of the valley, where the gradient is steeper, so the next one is longer still.
for (const learningRate of [0.001, 0.01, 0.1, 0.14, 0.16]) {
  const losses = [1, 10, 100].map((steps) => lossOf(descend(learningRate, steps)).item().toPrecision(3));
  console.log(`loss after 1, 10 and 100 steps at a rate of ${learningRate}: ${losses.join(' ')}`);
}

const { slope, intercept } = descend(0.1, 300);
console.log(`slope and intercept: ${slope.item().toFixed(4)} ${intercept.item().toFixed(4)}`);

// Our update is sgd. Adam divides each gradient by its typical size, so one rate suits every parameter.
//   packages/nn/src/optimizers.ts: sgd, adam
//   packages/nn/src/losses.ts: mse
