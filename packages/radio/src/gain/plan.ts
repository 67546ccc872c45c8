import { InputError, quote } from '@radiograd/core';
import { findModulation, TONE } from './modulation.ts';
import { type Pulse, sumOf, type Waveform, waveformOf } from './waveform.ts';

/** One signal of a plan. */
export interface PlanCarrier {
  /** `tone`, `bpsk`, `qpsk`, `8psk`, or a QAM order from 4 to 4096, as `16` or `'16QAM'`. */
  readonly order: number | string;
  /** A tone needs none. */
  readonly symbolRateHz?: number;
  /** The mean square, in dB relative to 1 V². For an I/Q pair, that of I² + Q². */
  readonly powerDb: number;
  /** Below 0 only for an I/Q pair. */
  readonly frequencyHz: number;
  /** Of the root-raised-cosine pulse. By default 0.35. */
  readonly rolloff?: number;
  /** The length that the pulse is cut to. By default 8. */
  readonly spanSymbols?: number;
  /** Where the user finds it, for messages: "plan.csv, line 3". */
  readonly place?: string;
}

export interface Output {
  readonly sampleRateHz: number;
  /** Whether I and Q each go to a converter of their own. */
  readonly iq: boolean;
}

/** A checked carrier, as one converter sees it. */
export interface Source {
  readonly waveform: Waveform;
  readonly rmsVolts: number;
  readonly symbolsPerSample: number;
  readonly cyclesPerSample: number;
}

export const DEFAULT_PULSE: Pulse = { rolloff: 0.35, spanSymbols: 8 };
const MOST_CARRIERS = 1000;
const LONGEST_SPAN = 128;

export const isTone = (source: Source): boolean => source.waveform.modulation === TONE;

export const powerOf = (sources: readonly Source[]): number => sumOf(sources, (source) => source.rmsVolts ** 2);

/** The start of a message about a carrier. */
export function nameOfCarrier({ place }: PlanCarrier, index: number): string {
  return place === undefined ? `Carrier ${index + 1}` : `${place}: carrier ${index + 1}`;
}

const show = (value: unknown): unknown => (typeof value === 'string' ? quote(value) : value);

function toSource(carrier: PlanCarrier, index: number, { sampleRateHz, iq }: Output): Source {
  function refuse(fault: string): never {
    throw new InputError(`${nameOfCarrier(carrier, index)} ${fault}`);
  }
  function checked(field: keyof PlanCarrier, rule: string, holds: (value: number) => boolean, usual?: number): number {
    const value = carrier[field] ?? usual;
    if (typeof value === 'number' && Number.isFinite(value) && holds(value)) return value;
    return refuse(`has ${value === undefined ? `no ${field}` : `the ${field} ${show(value)}`}. Give ${rule}.`);
  }

  const modulation =
    findModulation(carrier.order) ??
    refuse(
      `has ${carrier.order === undefined ? 'no order' : `the order ${show(carrier.order)}`}. ` +
        'Give tone, BPSK, QPSK, 8PSK, or a power of 2 from 4 to 4096 for QAM.',
    );
  const powerDb = checked('powerDb', 'a number from -300 to 300', (db) => Math.abs(db) <= 300);
  const frequencyHz = checked('frequencyHz', 'a number of hertz', () => true);
  if (frequencyHz < 0 && !iq) {
    refuse(`is at ${frequencyHz} Hz, but only an I/Q pair has frequencies below 0. Ask for one with --iq.`);
  }

  let symbolRateHz = 0;
  let pulse = DEFAULT_PULSE;
  if (modulation !== TONE) {
    symbolRateHz = checked('symbolRateHz', 'a number above 0', (hz) => hz > 0);
    const isSpan = (span: number): boolean => Number.isInteger(span) && span >= 1 && span <= LONGEST_SPAN;
    pulse = {
      rolloff: checked('rolloff', 'a number from 0 to 1', (share) => share >= 0 && share <= 1, pulse.rolloff),
      spanSymbols: checked('spanSymbols', `a whole number from 1 to ${LONGEST_SPAN}`, isSpan, pulse.spanSymbols),
    };
  }

  // Rounded, so that a band that ends exactly at the limit is not refused for its last binary digit.
  const edgeHz = Number((Math.abs(frequencyHz) + ((1 + pulse.rolloff) * symbolRateHz) / 2).toPrecision(12));
  if (edgeHz > sampleRateHz / 2) {
    refuse(
      `(${modulation.name} at ${frequencyHz} Hz) aliases: it reaches ${frequencyHz < 0 ? -edgeHz : edgeHz} Hz, ` +
        `past half the sample rate of ${sampleRateHz} Hz. Move it, or give a sample rate of ${2 * edgeHz} Hz or more.`,
    );
  }
  return {
    waveform: waveformOf(modulation, pulse),
    // Each rail of a pair is a real signal with half of the power.
    rmsVolts: 10 ** (powerDb / 20) * (iq ? Math.SQRT1_2 : 1),
    symbolsPerSample: symbolRateHz / sampleRateHz,
    cyclesPerSample: frequencyHz / sampleRateHz,
  };
}

/** Refuses a plan that the output cannot produce. */
export function toSources(plan: readonly PlanCarrier[], output: Output): Source[] {
  if (plan.length < 1 || plan.length > MOST_CARRIERS) {
    throw new InputError(`The plan has ${plan.length} carriers. Give from 1 to ${MOST_CARRIERS}.`);
  }
  return plan.map((carrier, index) => toSource(carrier, index, output));
}
