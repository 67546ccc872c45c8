export { adviseGain, type GainAdvice, type GainOptions } from './advice.ts';
export { quantize } from './converter.ts';
export type { PlanCarrier } from './plan.ts';
