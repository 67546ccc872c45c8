// Lesson 1. A gradient is a slope: how fast the output moves when the input does. Here are three ways to find one.
import { grad, type Tensor, tensor } from 'radiograd';

const f = (x: Tensor): Tensor => x.square().mul(x.sin()); // x² sin x
const at = (x: number): Tensor => tensor(x, [], 'float64');
const x = 2;

// By hand, with the product rule. This is exact, but it must be redone whenever f changes.
const byHand = 2 * x * Math.sin(x) + x ** 2 * Math.cos(x);
console.log(`by hand: ${byHand}`);

// By nudging x. A large step sees the curve bend, and a small one drowns in rounding, so no step is exact.
// It also costs one more run of f for each input, and a network has thousands of them.
for (const step of [1e-1, 1e-4, 1e-8, 1e-12, 1e-15]) {
  const slope = (f(at(x + step)).item() - f(at(x)).item()) / step;
  console.log(`error with a step of ${step.toExponential()}: ${Math.abs(slope - byHand).toExponential(1)}`);
}

// Automatically. Each op knows its own slope, and the chain rule joins them. grad(f) is a new function.
const slopeOfF = grad(f);
console.log(`by grad: ${slopeOfF(at(x)).item()}`);

// That function is made of the same ops, so it has a slope too.
console.log(`second derivative: ${grad(slopeOfF)(at(x)).item()}`);

// In the source, each op's slope stands beside its arithmetic. Find those of mul and sin.
//   packages/tensor/src/primitives/map.ts: scalarRules
