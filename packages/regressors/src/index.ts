export * from './contract.ts';
export { storeNetwork } from './mlp/mlp.ts';
export { planMlp } from './mlp/plan.ts';
export * from './model.ts';
export * from './registry.ts';
export * from './settings.ts';
export * from './table/index.ts';
