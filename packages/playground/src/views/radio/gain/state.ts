import { z } from 'zod';

export const MODULATIONS = ['BPSK', 'QPSK', '8PSK', '16QAM', '64QAM', '256QAM'] as const;
export const MOST_CARRIERS = 10;

/** No band within these passes half the default sample rate. */
export const RANGES = {
  frequencyKhz: { min: 10, max: 900, step: 1 },
  symbolRateKbd: { min: 5, max: 150, step: 1 },
  powerDb: { min: -40, max: -10, step: 0.5 },
  gainDb: { min: -20, max: 40, step: 0.1 },
  bits: { min: 4, max: 14, step: 1 },
} as const;

const within = (name: keyof typeof RANGES): z.ZodNumber => z.number().min(RANGES[name].min).max(RANGES[name].max);

const carrier = z.object({
  order: z.enum(MODULATIONS),
  frequencyKhz: within('frequencyKhz'),
  symbolRateKbd: within('symbolRateKbd'),
  powerDb: within('powerDb'),
});

export type Carrier = z.output<typeof carrier>;

export const schema = z.object({
  carriers: z
    .array(carrier)
    .min(1)
    .max(MOST_CARRIERS)
    .default([
      { order: 'QPSK', frequencyKhz: 131, symbolRateKbd: 47, powerDb: -20 },
      { order: '16QAM', frequencyKhz: 307, symbolRateKbd: 83, powerDb: -18 },
      { order: '64QAM', frequencyKhz: 523, symbolRateKbd: 61, powerDb: -22 },
    ]),
  gainDb: within('gainDb').default(9),
  bits: within('bits').int().default(8),
});

export type State = z.output<typeof schema>;

export const amplitudeOf = (gainDb: number): number => 10 ** (gainDb / 20);

/** The nearest value that the slider has. */
export function snap(name: keyof typeof RANGES, value: number): number {
  const { min, max, step } = RANGES[name];
  return Math.min(max, Math.max(min, Math.round(value / step) / (1 / step)));
}
