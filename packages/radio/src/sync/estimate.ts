import { type Recording, randomStream, type Watch } from '@radiograd/core';
import {
  addNoise,
  type Channel,
  FRAME_SAMPLE_RATE_HZ,
  impairmentsOf,
  knownChannelEstimator,
  PREAMBLE_SYMBOLS,
  type RelativeImpairments,
  relativeImpairmentsOf,
  type Signal,
  WINDOW_SAMPLES,
} from '../frame/index.ts';
import { type Figures, figuresOf, type Imbalance, imbalanceOf, mapValues } from '../imbalance.ts';
import { doubtAboutLevels, levelMeter } from '../levels.ts';
import { energyOf, fitUnknownChannel, hasOtherEchoes, UNKNOWN_CHANNEL_WEIGHTS } from './fits.ts';
import { findPreamble } from './lock.ts';

/**
 * The paper's parameters, as far as a recording shows them. The carrier's phase hides phi, and with it how the offset
 * c = Io + j Qo divides into Io and Qo. An unknown channel hides the common gain too.
 */
export interface TransmitterParameters {
  readonly qgOverIg: number;
  /** In radians. */
  readonly psi: number;
  /** c exp(-j phi), over the rms of the two gains. */
  readonly relativeOffsetI: number;
  readonly relativeOffsetQ: number;
  /** On a known channel: the gains and c exp(-j phi), each times the path's gain, relative to full scale. */
  readonly Ig?: number;
  readonly Qg?: number;
  readonly offsetI?: number;
  readonly offsetQ?: number;
}

/** `dc` is the relative offset. */
export interface TransmitterEstimate extends Imbalance {
  readonly parameters: TransmitterParameters;
  readonly standardErrors: Imbalance & { readonly parameters: TransmitterParameters };
  /** Sending matrix [I, Q] in place of [I, Q] cancels the imbalance. By rows. */
  readonly predistortion: readonly [readonly [number, number], readonly [number, number]];
  readonly reliable: boolean;
  /** Why it is not reliable, and what to do. */
  readonly doubt?: string;
  readonly lock: {
    /** Where the first preamble symbol peaks: on an unknown channel, in its strongest echo. */
    readonly startSample: number;
    /** At 4 MS/s, if the recording has no rate. */
    readonly carrierOffsetHz: number;
    /** The share of the signal that the preamble explains. */
    readonly quality: number;
    /** Near zero carrier offset the receiver's DC cannot be told from the transmitter's, and counts towards it. */
    readonly isReceiverDcRemoved: boolean;
  };
}

export interface TransmitterOptions extends Watch {
  /** The channel's taps, if they are known up to one complex gain. */
  readonly channel?: Channel;
}

type Fit = (z: Signal) => { parameters: TransmitterParameters; explainedEnergy: number };

function flattened({ qgOverIg, psi, relativeOffset }: RelativeImpairments): TransmitterParameters {
  return { qgOverIg, psi, relativeOffsetI: relativeOffset.re, relativeOffsetQ: relativeOffset.im };
}

const unknownChannelFit: Fit = (z) => {
  const fit = fitUnknownChannel(z);
  return { parameters: flattened(fit), explainedEnergy: fit.explainedEnergy };
};

function knownChannelFit(channel: Channel): Fit {
  const estimator = knownChannelEstimator(channel);
  return (z) => {
    const fit = estimator.fit(z);
    const impairments = impairmentsOf(fit);
    const relative = flattened(relativeImpairmentsOf(impairments));
    const { Ig, Qg } = impairments;
    const rms = Math.hypot(Ig, Qg) * Math.SQRT1_2;
    const offset = { offsetI: rms * relative.relativeOffsetI, offsetQ: rms * relative.relativeOffsetQ };
    return { parameters: { Ig, Qg, ...offset, ...relative }, explainedEnergy: fit.explainedEnergy };
  };
}

const figuresFrom = ({ qgOverIg, psi, relativeOffsetI, relativeOffsetQ }: TransmitterParameters): Figures =>
  figuresOf(1 / qgOverIg, psi, relativeOffsetI, relativeOffsetQ, 1);

/** Enough to know a standard error to 4%. */
const REDRAWS = 300;

/** The parametric bootstrap: the fit is repeated with fresh noise of the residual's power added. */
function redraw(z: Signal, fit: Fit, weights: number): TransmitterParameters[] {
  const { parameters, explainedEnergy } = fit(z);
  const noisePower = Math.max(0, energyOf(z) - explainedEnergy) / (PREAMBLE_SYMBOLS - weights);
  const random = randomStream(0, 'standard errors');
  return Array.from({ length: REDRAWS }, () => {
    const other = fit(addNoise(z, -10 * Math.log10(noisePower), random)).parameters;
    const turns = Math.round((other.psi - parameters.psi) / (2 * Math.PI));
    return { ...other, psi: other.psi - 2 * Math.PI * turns };
  });
}

function spreadAbout<Numbers extends object>(centre: Numbers, others: readonly Numbers[]): Numbers {
  return mapValues(centre, (key) => {
    const deviations = others.map((other) => (other[key] as number) - (centre[key] as number));
    return Math.hypot(...deviations) / Math.sqrt(others.length);
  });
}

/** The share of the preamble's power that may be clipped. */
const MOST_CLIPPED = 0.05;

async function doubtAboutClipping(recording: Recording, startSample: number): Promise<string | undefined> {
  const values = new Float64Array(2 * WINDOW_SAMPLES);
  await recording.read(Math.max(0, Math.min(Math.round(startSample), recording.samples - WINDOW_SAMPLES)), values);
  const meter = levelMeter(recording);
  meter.add(values);
  return doubtAboutLevels(meter.levels(), MOST_CLIPPED);
}

/** In radians. Beyond it the errors are no longer Gaussian. */
const LARGEST_PSI_ERROR = 0.3;

function doubtAbout(z: Signal, channel: Channel | undefined, psi: number, psiError: number): string | undefined {
  if (channel && hasOtherEchoes(z, channel)) {
    return 'The recording does not fit the channel that was given, which biases the gains and the offset. Treat the channel as unknown.';
  }
  if (!(psiError < LARGEST_PSI_ERROR)) {
    return 'One rail is lost in the noise, so the angle between the rails is not known. Record a stronger signal.';
  }
  if (Math.abs(psi) > Math.PI / 2) {
    return 'The spectrum is mirrored: I and Q are swapped, or one is inverted, somewhere along the link. Undo that.';
  }
  return undefined;
}

/** Finds the test frame in a recording and fits the transmitter's impairments. No lock is an `InputError`. */
export async function estimateTransmitter(
  recording: Recording,
  { channel, ...watch }: TransmitterOptions = {},
): Promise<TransmitterEstimate> {
  const [fit, weights] = channel ? [knownChannelFit(channel), 3] : [unknownChannelFit, UNKNOWN_CHANNEL_WEIGHTS];
  const { z, startSample, cyclesPerSample, quality, isReceiverDcRemoved } = await findPreamble(
    recording,
    channel,
    watch,
  );
  const { parameters } = fit(z);
  const others = redraw(z, fit, weights);
  const errors = spreadAbout(parameters, others);
  const { qgOverIg, psi } = parameters;
  const doubt = (await doubtAboutClipping(recording, startSample)) ?? doubtAbout(z, channel, psi, errors.psi);
  const carrierOffsetHz = cyclesPerSample * (recording.sampleRateHz ?? FRAME_SAMPLE_RATE_HZ);
  return {
    ...imbalanceOf(figuresFrom(parameters)),
    parameters,
    standardErrors: {
      ...imbalanceOf(spreadAbout(figuresFrom(parameters), others.map(figuresFrom))),
      parameters: errors,
    },
    predistortion: [
      [1, -Math.tan(psi)],
      [0, 1 / (qgOverIg * Math.cos(psi))],
    ],
    reliable: doubt === undefined,
    doubt,
    lock: { startSample, carrierOffsetHz, quality, isReceiverDcRemoved },
  };
}
