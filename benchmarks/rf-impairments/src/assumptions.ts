import type { Assumption } from '@radiograd/report';

/** Our copy of the paper lacks its figures, and its text leaves these open. */
export const assumptions: readonly Assumption[] = [
  {
    subject: 'Channel',
    choice:
      'One fixed draw of 8 Rayleigh taps, a symbol apart. The paper estimates phi and both gains, which a new channel for each frame does not allow.',
  },
  { subject: 'Preamble', choice: 'The m-sequence of 1 + x^5 + x^9, twice, with Q 255 chips ahead of I.' },
  { subject: 'Pulse', choice: 'Cut to 12 symbols, and scaled to unit power.' },
  { subject: 'Sign of psi', choice: "That of the paper's equation 1 with a passband of I cos + Q sin." },
  { subject: 'SNR', choice: 'Per sample before the matched filter, against the power of the unimpaired signal.' },
  {
    subject: 'Input',
    choice: "The matched filter's 4,088 samples of the preamble, unscaled, with perfect synchronisation.",
  },
  {
    subject: 'Heads',
    choice: 'Four, for the gains, psi, phi and the offsets.',
    chosenToMatch: "The joint network's 1,090,214 parameters",
  },
  {
    subject: 'Outputs',
    choice:
      'Linear. The paper writes ReLU for every layer, but three of the parameters can be negative. A variant follows it.',
  },
  { subject: 'Loss', choice: "The sum of the heads' mean squared errors, as Keras has it by default." },
  {
    subject: 'Training',
    choice: "Adam with Keras's constants, from Glorot-uniform weights. The last epoch's weights are kept.",
  },
  { subject: 'Claims in words', choice: 'Where the paper gives no number, the threshold named in the claim is ours.' },
];
