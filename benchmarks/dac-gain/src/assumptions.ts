import type { Assumption } from '@radiograd/report';

/** Our copy of the paper lacks its tables and figures, and its text leaves these open. */
export const assumptions: readonly Assumption[] = [
  {
    subject: 'Width of the power range',
    choice: '15 dB.',
    chosenToMatch: "Linear regression's R² of 0.6994 on s",
  },
  {
    subject: 'Top of the power range',
    choice: '-25 dB.',
    chosenToMatch: "The worked example's 1.26 V, and the DNN's MAE of 0.0109 on s",
  },
  {
    subject: 'Constellations',
    choice: 'Odd integers, not normalised, so a higher order is stronger. 8-QAM is a rectangle.',
    chosenToMatch: 'Order and power having about equal SHAP values',
  },
  { subject: 'The other ranges', choice: 'The orders, data rates, frequencies and sample rate of Table 1.' },
  { subject: 'Pulse', choice: 'A root raised cosine of roll-off 0.35, cut to 8 symbols.' },
  { subject: 'Phase and timing', choice: 'Random for each carrier, and not among the features.' },
  { subject: 'Voltage', choice: "The magnitude of the real sum, at every 127th of the converter's samples." },
  { subject: 'Labels', choice: 'The maximum-likelihood generalized gamma, with its location fixed at 0.' },
  {
    subject: 'The shape "a"',
    choice:
      "k = a/b, which SciPy calls a. The paper's values lie mostly below 0.8, as k's do; the a of its density stays near 0.98.",
  },
  { subject: 'Unused slots', choice: 'The reserved bit is set, and the other features are 0.' },
  { subject: 'Optimiser', choice: "Adam with Keras's constants, from Glorot-uniform weights." },
  { subject: 'Epochs', choice: 'A set limit, over which the rate falls to a hundredth. The best epoch is kept.' },
  { subject: 'Distribution fits', choice: 'To the densities of 100 bins, with the location fixed at 0.' },
  {
    subject: 'KL divergence',
    choice: 'Between the same bins, with each side summing to 1 and a fitted share of at least 1e-12.',
  },
  { subject: 'SHAP', choice: 'Exact values for the five groups, where the paper adds up those of single features.' },
  { subject: 'Claims in words', choice: 'Where the paper gives no number, the threshold named in the claim is ours.' },
];
