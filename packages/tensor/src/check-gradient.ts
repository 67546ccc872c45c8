import { InputError } from '@radiograd/core';
import { grad } from './autodiff.ts';
import { generate, tensor } from './create.ts';
import type { Tensor } from './tensor.ts';

const STEP = 1e-6;

/**
 * Compares a function's gradient with central finite differences, in float64, for every element of every
 * input. It throws at the first that differs, and otherwise returns the largest difference. Choose inputs
 * away from corners, such as ReLU's at 0, where there is no gradient to agree on.
 */
export function checkGradient(fn: (...inputs: Tensor[]) => Tensor, at: readonly Tensor[], tolerance = 1e-5): number {
  // Uneven weights turn the output into one number without letting wrong elements cancel.
  const score = (inputs: Tensor[]): Tensor => {
    const output = fn(...inputs);
    return output.mul(generate(output.shape, (place) => Math.cos(place + 0.5), 'float64')).sum();
  };
  const inputs = at.map((x) => tensor(x.values, x.shape, 'float64'));
  const gradients = grad(score)(inputs);

  let largest = 0;
  inputs.forEach(({ values, shape }, which) => {
    values.forEach((value, place) => {
      const scoreAt = (moved: number): number =>
        score(inputs.with(which, tensor(values.with(place, moved), shape))).item();
      const step = STEP * Math.max(1, Math.abs(value));
      const expected = (scoreAt(value + step) - scoreAt(value - step)) / (2 * step);
      const found = gradients[which].values[place];
      const difference = Math.abs(found - expected) / Math.max(1, Math.abs(expected));
      if (!(difference <= tolerance)) {
        throw new InputError(
          `The gradient for element ${place} of input ${which} is ${found}, but finite differences give ${expected}.`,
        );
      }
      largest = Math.max(largest, difference);
    });
  });
  return largest;
}
