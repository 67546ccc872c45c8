import { type Tensor, zeros } from '@radiograd/tensor';
import type { Named } from './network.ts';

/** One parameter at one step. */
export interface Update {
  readonly parameter: Tensor;
  readonly gradient: Tensor;
  /** What the optimiser remembers about this parameter. */
  readonly memory: Named;
  readonly learningRate: Tensor;
  /** From 1. */
  readonly step: Tensor;
}

export interface Optimizer {
  start(parameter: Tensor): Named;
  update(update: Update): { parameter: Tensor; memory: Named };
}

/**
 * A running sum that forgets. On a dead unit it would decay into denormal floats, which are many times slower;
 * a constant far too small to matter holds it above them.
 */
function decayAndAdd(sum: Tensor, decay: number, latest: Tensor): Tensor {
  return sum.mul(decay).add(latest.add(1e-30));
}

/** Gradient descent. With momentum, each step also repeats that share of the last one. */
export function sgd({ momentum = 0 }: { momentum?: number } = {}): Optimizer {
  return {
    start: ({ shape }): Named => (momentum ? { velocity: zeros(shape) } : {}),
    update({ parameter, gradient, memory, learningRate }) {
      const velocity = momentum ? decayAndAdd(memory.velocity, momentum, gradient) : gradient;
      return { parameter: parameter.sub(velocity.mul(learningRate)), memory: momentum ? { velocity } : memory };
    },
  };
}

export interface AdamSettings {
  readonly beta1?: number;
  readonly beta2?: number;
  readonly epsilon?: number;
}

/** Adam (Kingma and Ba, 2015): a step along the average gradient, divided by its typical size. */
export function adam({ beta1 = 0.9, beta2 = 0.999, epsilon = 1e-7 }: AdamSettings = {}): Optimizer {
  return {
    start: ({ shape }) => ({ mean: zeros(shape), meanSquare: zeros(shape) }),
    update({ parameter, gradient, memory, learningRate, step }) {
      const mean = decayAndAdd(memory.mean, beta1, gradient.mul(1 - beta1));
      const meanSquare = decayAndAdd(memory.meanSquare, beta2, gradient.square().mul(1 - beta2));
      // Averages that start from 0 have reached only 1 - beta^step of their size.
      const reached = (beta: number): Tensor => step.mul(Math.log(beta)).exp().neg().add(1);
      const stepSize = learningRate.mul(reached(beta2).sqrt()).div(reached(beta1));
      const change = mean.div(meanSquare.sqrt().add(epsilon)).mul(stepSize);
      return { parameter: parameter.sub(change), memory: { mean, meanSquare } };
    },
  };
}
