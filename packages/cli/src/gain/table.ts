import { countOf } from '@radiograd/files/columns';
import type { GainAdvice, GainCheck, GainOptions } from '@radiograd/radio/gain';
import { type Cell, formatCell, type ResultTable } from '@radiograd/report';
import type { NetworkEstimate } from './network.ts';

interface Findings {
  readonly carriers: number;
  readonly options: GainOptions;
  readonly advice: GainAdvice;
  readonly simulation: GainCheck | undefined;
  readonly network: NetworkEstimate | undefined;
}

const shown = (value: number): string => formatCell(value, { heading: '' });
const odds = (probability: number): string => (probability ? probability.toExponential(2).replace(/\.?0+e/, 'e') : '0');
const decibels = (ratio: number): number => 20 * Math.log10(ratio);
const offBy = (db: number): string => `${Math.abs(db).toFixed(2)} dB ${db < 0 ? 'below' : 'above'}`;

const MOST_RUNS = 8;

/** "carriers 1-4, 7". */
function carrierList(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  if (firsts.length > MOST_RUNS) return `${numbers.length} carriers`;
  const runs = firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`));
  return `${numbers.length === 1 ? 'carrier' : 'carriers'} ${runs.join(', ')}`;
}

export function describeTreatment({ treatment, lockedPhases, lockedTimings }: GainAdvice): string {
  if (treatment === 'independent') return 'Analytic. No starting phase or symbol timing changes the answer.';
  const locked = [
    ...(lockedPhases.length > 0 ? [`the phase of ${carrierList(lockedPhases)}`] : []),
    ...(lockedTimings.length > 0 ? [`the symbol timing of ${carrierList(lockedTimings)}`] : []),
  ];
  return (
    `Analytic, worst case. Frequencies or clocks are locked to each other or to the samples, so the answer depends on ` +
    `${locked.join(' and ')}. ${treatment === 'exact' ? 'The worst was treated exactly.' : 'This is a safe bound on the worst.'}`
  );
}

function describeSimulation(check: GainCheck, advice: GainAdvice): string[] {
  const [low, high] = check.intervalVolts;
  const isReached = check.clipProbability === advice.clipProbability;
  return [
    `Simulated${advice.treatment === 'independent' ? '' : ' at the worst start found'}: ${check.clipped} of ` +
      `${check.samples.toLocaleString('en-US')} samples clipped. ` +
      (isReached
        ? 'The level'
        : `That is too few to check, so levels are compared at ${odds(check.clipProbability)}. It`) +
      ` is ${shown(check.peakVolts)} V ± ${(decibels(high / low) / 2).toFixed(2)} dB (95% confidence), ` +
      `and the analytic one is ${offBy(check.errorDb)} it.`,
    ...(check.sqnrDb === undefined
      ? []
      : [
          `The simulated SQNR is ${check.sqnrDb.toFixed(2)} dB${isReached ? '' : ', with its clipping barely sampled'}.`,
        ]),
  ];
}

function describeNetwork({ k, b, s, errorDb }: NetworkEstimate): string {
  const predicted = `The network predicts k = ${shown(k)}, b = ${shown(b)} and s = ${shown(s)}`;
  return errorDb === null
    ? `${predicted}. All must be above 0, so it has no estimate for this plan.`
    : `${predicted}, for a level ${offBy(errorDb)} the analytic one.`;
}

export function gainTable({ carriers, options, advice, simulation, network }: Findings): ResultTable {
  const { bits, iq, rangeVolts = 1 } = options;
  const levels = network ? [advice.peakVolts, network.peakVolts] : [advice.peakVolts];
  const fromLevel = (name: string, cell: (volts: number) => Cell): Cell[] => [
    name,
    ...levels.map((volts) => (volts === null ? null : cell(volts))),
  ];
  const analyticOnly = (name: string, cell: Cell): Cell[] => [name, cell, ...(network ? [null] : [])];
  const output = `${iq ? 'an I/Q pair' : 'a real output'} of ±${rangeVolts} V at ${advice.sampleRateHz} Hz`;
  return {
    title: `${countOf(carriers, 'carrier')} into ${output}${bits ? `, ${bits} bits` : ''}`,
    columns: [{ heading: '' }, { heading: 'Analytic' }, ...(network ? [{ heading: 'Network' }] : [])],
    rows: [
      fromLevel('Gain', (volts) => rangeVolts / volts),
      fromLevel('Gain, dB', (volts) => decibels(rangeVolts / volts).toFixed(2)),
      fromLevel('Back-off, dB', (volts) => decibels(volts / advice.rmsVolts).toFixed(2)),
      fromLevel('Peak level, V', (volts) => volts),
      analyticOnly('RMS level, V', advice.rmsVolts),
      fromLevel('Clip probability', () => odds(advice.clipProbability)),
      ...(advice.sqnrDb === undefined ? [] : [analyticOnly('SQNR, dB', advice.sqnrDb.toFixed(2))]),
    ],
    notes: [
      describeTreatment(advice),
      ...(iq
        ? ['The peak level and the clip probability are those of each rail. The RMS level is that of the pair.']
        : []),
      ...(simulation ? describeSimulation(simulation, advice) : []),
      ...(network ? [describeNetwork(network)] : []),
    ],
  };
}
