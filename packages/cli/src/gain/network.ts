// `gain --model`: the paper's own method. A network predicts the generalized gamma distribution of the magnitude.
import { InputError, type Table } from '@radiograd/core';
import {
  FEATURE_NAMES,
  fromCarrier,
  LABEL_NAMES,
  type PlannedCarrier,
  type Range,
  SAMPLE_RATE_HZ,
  STUDY_RANGES,
  writeFeatures,
} from '@radiograd/datasets';
import { readBytes } from '@radiograd/files';
import { generalizedGamma } from '@radiograd/radio';
import { DEFAULT_PULSE, findModulation, type GainAdvice, nameOfCarrier, type PlanCarrier } from '@radiograd/radio/gain';
import { loadModel, predictTable } from '@radiograd/regressors';
import type { CommonFlags } from '../flags.ts';
import type { Invocation } from '../invocation.ts';
import { contextOf } from '../resources.ts';

export interface NetworkEstimate {
  readonly k: number;
  readonly b: number;
  readonly s: number;
  /** Null if no distribution has those parameters. */
  readonly peakVolts: number | null;
  readonly gain: number | null;
  /** How far `peakVolts` is above the analytic one. */
  readonly errorDb: number | null;
}

interface Question {
  readonly plan: readonly PlanCarrier[];
  readonly iq: boolean | undefined;
  readonly advice: GainAdvice;
}

function refuse(given: string, trainedOn: string): never {
  throw new InputError(`${given}, but the network was trained only on ${trainedOn}. Leave out --model for this plan.`);
}

/** A thousandth of the range is allowed, for a value at its end that was rounded when typed. */
function isWithin(value: number, [lowest, highest]: Range): boolean {
  const slack = (highest - lowest) / 1000;
  return value >= lowest - slack && value <= highest + slack;
}

function toStudyCarrier(carrier: PlanCarrier, index: number): PlannedCarrier {
  const name = nameOfCarrier(carrier, index);
  const modulation = findModulation(carrier.order);
  const order = STUDY_RANGES.orders.find((each) => findModulation(each) === modulation);
  if (!order) refuse(`${name} is ${modulation?.name}`, `QAM of the orders ${STUDY_RANGES.orders.join(', ')}`);
  for (const field of ['rolloff', 'spanSymbols'] as const) {
    const usual = DEFAULT_PULSE[field];
    if ((carrier[field] ?? usual) !== usual) refuse(`${name} has the ${field} ${carrier[field]}`, `${usual}`);
  }

  const { symbolRateHz = 0, powerDb, frequencyHz } = carrier;
  const planned = fromCarrier({ order, symbolRateHz, powerDb, frequencyHz });
  function check(field: 'dataRateBps' | 'levelDb' | 'frequencyKhz', what: string, unit: string, offset = 0): void {
    if (isWithin(planned[field], STUDY_RANGES[field])) return;
    const [value, lowest, highest] = [planned[field], ...STUDY_RANGES[field]].map(
      (each) => +(each + offset).toFixed(2),
    );
    refuse(`${name} has a ${what} of ${value} ${unit}`, `${lowest} to ${highest} ${unit} for ${modulation?.name}`);
  }
  check('dataRateBps', 'data rate', 'bit/s');
  check('levelDb', 'power', 'dB', powerDb - planned.levelDb);
  check('frequencyKhz', 'frequency', 'kHz');
  return planned;
}

function featuresOf({ plan, iq, advice }: Question): Table {
  if (iq) refuse('The output is an I/Q pair', 'a real output');
  if (advice.sampleRateHz !== SAMPLE_RATE_HZ)
    refuse(`The sample rate is ${advice.sampleRateHz} Hz`, `${SAMPLE_RATE_HZ} Hz`);
  if (!isWithin(plan.length, STUDY_RANGES.carriers)) {
    refuse(`The number of carriers is ${plan.length}`, STUDY_RANGES.carriers.join(' to '));
  }
  const row = new Float64Array(FEATURE_NAMES.length);
  writeFeatures(row, plan.map(toStudyCarrier));
  return {
    rows: 1,
    columns: FEATURE_NAMES.map((name, at) => ({ name, kind: 'number', values: row.slice(at, at + 1) })),
  };
}

/** The advised clip probability can be 0, where a generalized gamma has no finite level. */
const LEAST_PROBABILITY = 1e-15;

export async function estimateByNetwork(
  path: string,
  question: Question,
  flags: CommonFlags,
  invocation: Invocation,
): Promise<NetworkEstimate> {
  const model = loadModel(await readBytes(path), path);
  const hasStudyColumns =
    model.encoding.every(({ name }) => FEATURE_NAMES.includes(name)) &&
    LABEL_NAMES.every((name) => model.targets.includes(name));
  if (!hasStudyColumns) {
    throw new InputError(
      `${path} does not predict k, b and s from a plan. Give a model that "radiograd bench dac-gain" saved.`,
    );
  }
  const { predictions } = await predictTable(model, featuresOf(question), contextOf(flags, invocation));
  const [k, b, s] = LABEL_NAMES.map((name) => predictions.values[model.targets.indexOf(name)]);
  // The network's last layer is linear, so nothing keeps its outputs above 0.
  if (![k, b, s].every((value) => value > 0 && Number.isFinite(value))) {
    return { k, b, s, peakVolts: null, gain: null, errorDb: null };
  }
  const { advice } = question;
  const peakVolts = generalizedGamma.quantile({ k, b, s }, 1 - Math.max(advice.clipProbability, LEAST_PROBABILITY));
  const ratio = peakVolts / advice.peakVolts;
  return { k, b, s, peakVolts, gain: advice.gain / ratio, errorDb: 20 * Math.log10(ratio) };
}
