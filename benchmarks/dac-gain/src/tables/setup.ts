// Table 1 and Figure 4: what the simulated signals are.
import { type Range, SAMPLE_RATE_HZ } from '@radiograd/datasets';
import { powerSpectrum } from '@radiograd/radio/spectrum';
import { recordTable, type Series } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import type { Section } from '../section.ts';
import { figurePlan, simulatePlan } from '../signals.ts';

export const table1: Section = async ({ data: { recipe } }) => {
  const span = ([lowest, highest]: Range): string => `${withCommas(lowest)} to ${withCommas(highest)}`;
  const records = [
    { parameter: 'Carriers', values: span(recipe.carriers), source: 'the paper' },
    { parameter: 'QAM order', values: recipe.orders.join(', '), source: 'ours; the paper has eight' },
    { parameter: 'Data rate, bit/s', values: span(recipe.dataRateBps), source: 'ours' },
    { parameter: 'Power level, dB', values: span(recipe.levelDb), source: 'ours †' },
    { parameter: 'Frequency, whole kHz', values: span(recipe.frequencyKhz), source: 'ours' },
    { parameter: 'Sample rate, Hz', values: withCommas(SAMPLE_RATE_HZ), source: 'ours' },
  ];
  return recordTable(
    'Table 1: the ranges of the parameters',
    records,
    { parameter: 'Parameter', values: 'Values', source: 'Source' },
    ['Each is drawn uniformly and independently. † Chosen to match figures of the paper: see the assumptions.'],
  );
};

export const figure4: Section = async ({ data: { recipe, seed } }) => {
  const plan = figurePlan(recipe);
  const signal = simulatePlan(new Float64Array(2 ** 18), plan, { seed, index: 0, stride: 1 });
  const { frequencyHz, density } = powerSpectrum(signal, { sampleRateHz: SAMPLE_RATE_HZ });
  const [x, y] = [frequencyHz.map((hz) => hz / 1000), density.map((power) => 10 * Math.log10(power))];
  const series: Series[] = [{ name: 'Composite', style: 'curve', x, y }];
  const frequencies = plan.map(({ frequencyKhz }) => frequencyKhz).sort((a, b) => a - b);
  return {
    records: Array.from(x, (frequencyKhz, at) => ({ frequencyKhz, densityDb: y[at] })),
    figure: {
      title: 'Figure 4: the spectrum of a composite of ten carriers',
      panels: [{ x: { label: 'Frequency, kHz' }, y: { label: 'Power, dB V²/Hz' }, series }],
      notes: [`The carriers are at ${frequencies.join(', ')} kHz.`],
    },
  };
};
