import { SLOT_NAMES, SLOTS } from '@radiograd/datasets';
import { dense, type Layer, sequential } from '@radiograd/nn';
import { silu } from '@radiograd/tensor';

const UNUSED = SLOT_NAMES.indexOf('unused');
/** Dividing the sum over carriers by about the root of their number keeps it near 1 at the start of training. */
const SUM_SCALE = 3;

const perCarrier: Layer = sequential(dense(32), silu, dense(32), silu);
const perPlan: Layer = sequential(dense(64), silu, dense(64), silu, dense(3));

/**
 * One small network reads each carrier, and a second reads the sum of what it found (Zaheer et al., "Deep Sets",
 * 2017). The order of the carriers then cannot matter, which the paper's DNN has to learn from the data.
 */
export const setNetwork: Layer = (x, scope) => {
  const [rows] = x.shape;
  const carriers = x.slice(1, 0, SLOTS * SLOT_NAMES.length).reshape([rows * SLOTS, SLOT_NAMES.length]);
  const isUnused = carriers.slice(1, UNUSED, UNUSED + 1);
  const found = isUnused.where(0, perCarrier(carriers, scope));
  return perPlan(found.reshape([rows, SLOTS, -1]).sum(1).div(SUM_SCALE), scope);
};
