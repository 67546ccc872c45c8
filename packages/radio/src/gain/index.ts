export { adviseGain, analyze, type GainAdvice, type GainOptions } from './advice.ts';
export { convert } from './converter.ts';
export { type ClippingCurve, clippingCurve, curveOf } from './curve.ts';
export { findModulation } from './modulation.ts';
export { DEFAULT_PULSE, nameOfCarrier, type PlanCarrier } from './plan.ts';
export { planFromTable, typeOfPlanColumn } from './plan-table.ts';
export { type PlanSignal, signalOfPlan } from './signal.ts';
export { type GainCheck, simulateAnalysis, simulateGain } from './simulate.ts';
