/** What users write models with. */
export { defineOp, grad, type OpDefinition, stopGradient, valueAndGrad } from './autodiff.ts';
export type { Backend } from './backend.ts';
export { checkGradient } from './check-gradient.ts';
export * from './create.ts';
export type { Dtype, FloatArray } from './dense.ts';
export * from './functions.ts';
export { jsBackend } from './js-backend.ts';
export type { Shape } from './shape.ts';
export { type Axes, type NestedNumbers, type Operand, type ReduceOptions, Tensor } from './tensor.ts';
export { placeholder } from './trace.ts';
export { leavesOf, mapTree, type Tree, withLeaves } from './tree.ts';
