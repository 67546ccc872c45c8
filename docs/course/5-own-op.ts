// Lesson 5. The chain rule is exact, but floats are not. Sometimes you must give an op its gradient yourself.
import { checkGradient, defineOp, grad, sigmoid, type Tensor, tensor } from 'radiograd';

const x = tensor([-2, 0, 100]);

function show(label: string, op: (x: Tensor) => Tensor): void {
  // Each output depends on one input, so the gradient of their sum lists the slopes.
  const slopes = grad((at: Tensor) => op(at).sum())(x);
  console.log(`${label} values: ${op(x).values.join(' ')}`);
  console.log(`${label} slopes: ${slopes.values.join(' ')}`);
}

// Softplus is log(1 + exp x), a ReLU with a round corner. At 100 it should be 100, with a slope of 1.
// But exp(100) overflows float32, and the chain rule then multiplies 0 by infinity.
show('naive', (at) => at.exp().add(1).log());

// This form is the same function, and cannot overflow. But it is built from two corners at 0, which cancel in the
// value. Each op must pick one slope for its corner, and their picks do not add up to the true 0.5.
const stable = (at: Tensor): Tensor => at.maximum(0).add(at.abs().neg().exp().add(1).log());
show('stable', stable);

// On paper the slope is simply sigmoid(x). defineOp hides the inner ops from the tape, and notes this rule for them.
const softplus = defineOp({
  name: 'softplus',
  forward: stable,
  gradient: (upstream, at) => upstream.mul(sigmoid(at)),
});
show('own', softplus);

// A wrong gradient does not crash; it only learns badly. So check yours against the nudging of lesson 1.
console.log(`largest error: ${checkGradient(softplus, [x])}`);
try {
  const forgetsUpstream = defineOp({ name: 'wrong', forward: stable, gradient: (_upstream, at) => sigmoid(at) });
  checkGradient(forgetsUpstream, [x]);
} catch (error) {
  console.log(`caught: ${(error as Error).message}`);
}

// In the source:
//   packages/tensor/src/autodiff.ts: defineOp, stopGradient
//   packages/tensor/src/functions.ts: relu, softplus
//   packages/tensor/src/check-gradient.ts: checkGradient
