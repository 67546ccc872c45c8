// Lesson 3. A tape of single numbers would need millions of entries for a network. With whole arrays as its values,
// a layer needs two: a matrix product and an addition. Here are their gradients.
import { grad, type Tensor, tensor } from 'radiograd';

const show = (label: string, { shape, values }: Tensor): void =>
  console.log(`${label}, shaped [${shape.join(', ')}]: ${values.join(' ')}`);

// Three rows of two features, and a layer with two units.
const x = tensor([1, 2, 3, 4, 5, 6], [3, 2]);
const layer = { weights: tensor([2, 0, -1, 2], [2, 2]), bias: tensor([1, -5]) };

// The product has three rows and the bias only one, so the bias is repeated for each row. That is broadcasting.
const outputOf = ({ weights, bias }: typeof layer): Tensor => x.matmul(weights).add(bias);
show('output', outputOf(layer));

// A gradient is always that of one number, the loss, and has the shape of what it is for.
const gradient = grad((own: typeof layer) => outputOf(own).square().sum())(layer);
show('weights by grad', gradient.weights);
show('bias by grad', gradient.bias);

// Now the same by hand. "Upstream" is the gradient that reaches an op from those after it: here the slope of y², 2y.
const upstream = outputOf(layer).mul(2);

// Weight [i, j] carried feature i to unit j in every row. Summing x[row, i] * upstream[row, j] is a product again.
show('weights by hand', x.transpose().matmul(upstream));

// The bias was used once in each row, so it gets a share from each: a broadcast going forward is a sum going back.
show('bias by hand', upstream.sum(0));

// In the source:
//   packages/tensor/src/primitives/primitive.ts: Primitive
//   packages/tensor/src/primitives/matmul.ts: matmul
//   packages/tensor/src/autodiff.ts: sumTo
