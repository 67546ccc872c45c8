import type { Recording } from '@radiograd/core';
import {
  type Channel,
  FIXED_CHANNEL,
  IMPAIRMENT_NAMES,
  IMPAIRMENT_RANGES,
  type Impairments,
  impairmentsOf,
  knownChannelEstimator,
  preambleWindow,
  receivedPreamble,
  rotated,
  WINDOW_SAMPLES,
} from '../frame/index.ts';
import type { TransmitterEstimate } from './estimate.ts';
import { hasOtherEchoes } from './fits.ts';
import { aligner } from './lock.ts';

export interface NetworkInput {
  /** The matched filter's output over the preamble: its real parts, then its imaginary parts. */
  readonly features: Float64Array;
  /** What least squares makes of the same window, on the same assumptions. */
  readonly leastSquares: Impairments;
  /** The radians by which the window was turned, to bring the carrier's phase within the range of the training set. */
  readonly turn: number;
  /** How the window differs from what the network was trained on. */
  readonly doubt?: string;
}

/** The stretch that is searched again starts this far before the lock, and is too short for the next frame. */
const LEAD_SAMPLES = 6000;
/** How far past the paper's ranges noise may carry an estimate. */
const SLACK = 0.1;

function isOutside(name: keyof Impairments, impairments: Impairments): boolean {
  const [lowest, highest] = IMPAIRMENT_RANGES[name];
  return !(impairments[name] >= lowest - SLACK && impairments[name] <= highest + SLACK);
}

/** The window that the paper's networks read, for the frame that an estimate locked on. `channel` is their training's. */
export async function networkInput(
  recording: Recording,
  { lock }: TransmitterEstimate,
  channel: Channel = FIXED_CHANNEL,
): Promise<NetworkInput> {
  // The network counts time from the channel's first tap, and a lock on an unknown channel from its strongest.
  const { z, received, start } = await aligner(recording, channel)(Math.round(lock.startSample) - LEAD_SAMPLES);
  const { fit } = knownChannelEstimator(channel);
  const asReceived = impairmentsOf(fit(z));
  const turn = isOutside('phi', asReceived) ? IMPAIRMENT_RANGES.phi[1] / 2 - asReceived.phi : 0;
  const turned = rotated(received, 0, turn);
  const leastSquares = impairmentsOf(fit(receivedPreamble(turned, start)));

  const { re, im } = preambleWindow(turned, start);
  const features = new Float64Array(2 * WINDOW_SAMPLES);
  features.set(re);
  features.set(im, WINDOW_SAMPLES);
  const outside = IMPAIRMENT_NAMES.filter((name) => isOutside(name, leastSquares));
  let doubt: string | undefined;
  if (hasOtherEchoes(z, channel)) doubt = 'The recording did not pass through the channel that the network assumes.';
  else if (outside.length > 0) doubt = `The recording is outside the paper's range of ${outside.join(', ')}.`;
  return { features, leastSquares, turn, doubt };
}
