import { IMPAIRMENT_RANGES, type ImpairmentName, type Impairments } from '@radiograd/radio/frame';
import { z } from 'zod';

export const SNR_RANGE_DB = { min: -20, max: 40, step: 1 } as const;

export const IMPAIRMENTS: Readonly<Record<ImpairmentName, { label: string; symbol: string }>> = {
  Ig: { label: 'I gain', symbol: 'Ig' },
  Qg: { label: 'Q gain', symbol: 'Qg' },
  psi: { label: 'Quadrature ψ', symbol: 'ψ' },
  phi: { label: 'Phase φ', symbol: 'φ' },
  Io: { label: 'I offset', symbol: 'Io' },
  Qo: { label: 'Q offset', symbol: 'Qo' },
};

export const UNIMPAIRED: Impairments = { Ig: 1, Qg: 1, psi: 0, phi: 0, Io: 0, Qo: 0 };

function impairment(name: ImpairmentName, usual: number): z.ZodDefault<z.ZodNumber> {
  const [lowest, highest] = IMPAIRMENT_RANGES[name];
  return z.number().min(lowest).max(highest).default(usual);
}

export const schema = z.object({
  Ig: impairment('Ig', 1.2),
  Qg: impairment('Qg', 0.8),
  psi: impairment('psi', 0.3),
  phi: impairment('phi', 0.25),
  Io: impairment('Io', 0.2),
  Qo: impairment('Qo', -0.1),
  snrDb: z.number().min(SNR_RANGE_DB.min).max(SNR_RANGE_DB.max).default(10),
  echoes: z.boolean().default(false),
  seed: z.int().min(0).default(0),
});

export type State = z.output<typeof schema>;
