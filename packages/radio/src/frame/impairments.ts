/** A transmitter's impairments: y = exp(j phi) (Ig Re x + j Qg exp(-j psi) Im x) + Io + j Qo. */
import { angleOf, type Complex, complex, conjugate, magnitude, polar, type Signal, times } from './complex.ts';

/** The gains of I and Q, the quadrature error and the phase in radians, and the offsets of I and Q. */
export const IMPAIRMENT_NAMES = ['Ig', 'Qg', 'psi', 'phi', 'Io', 'Qo'] as const;
export type ImpairmentName = (typeof IMPAIRMENT_NAMES)[number];
export type Impairments = Readonly<Record<ImpairmentName, number>>;

/** The paper draws each uniformly from these. */
export const IMPAIRMENT_RANGES: Readonly<Record<ImpairmentName, readonly [lowest: number, highest: number]>> = {
  Ig: [0, 1.5],
  Qg: [0, 1.5],
  psi: [-1, 1],
  phi: [0, Math.PI / 2],
  Io: [-0.5, 0.5],
  Qo: [-0.5, 0.5],
};

/** The same impairments in the form that is linear in its unknowns: y = a Re x + j b Im x + c. */
export interface Coefficients {
  readonly a: Complex;
  readonly b: Complex;
  readonly c: Complex;
}

export function coefficientsOf({ Ig, Qg, psi, phi, Io, Qo }: Impairments): Coefficients {
  return { a: polar(Ig, phi), b: polar(Qg, phi - psi), c: complex(Io, Qo) };
}

export function impair(x: Signal, impairments: Impairments): Signal {
  const { a, b, c } = coefficientsOf(impairments);
  return {
    re: x.re.map((i, at) => a.re * i - b.im * x.im[at] + c.re),
    im: x.re.map((i, at) => a.im * i + b.re * x.im[at] + c.im),
  };
}

/** The same angle, from -π to below π. */
const wrap = (angle: number): number => angle - 2 * Math.PI * Math.floor(angle / (2 * Math.PI) + 0.5);

const MIDDLE_PHI = Math.PI / 4;

/** The inverse of `coefficientsOf`. It assumes no ranges, so it suits real devices. */
export function impairmentsOf({ a, b, c }: Coefficients): Impairments {
  const phi = MIDDLE_PHI + wrap(angleOf(a) - MIDDLE_PHI);
  return { Ig: magnitude(a), Qg: magnitude(b), psi: angleOf(times(a, conjugate(b))), phi, Io: c.re, Qo: c.im };
}

export function clipToRange(name: ImpairmentName, value: number): number {
  const [lowest, highest] = IMPAIRMENT_RANGES[name];
  return Math.min(highest, Math.max(lowest, value));
}

/** Like `impairmentsOf`, but held to the paper's ranges. psi is measured from the phi that was kept. */
export function clippedImpairmentsOf(coefficients: Coefficients): Impairments {
  const raw = impairmentsOf(coefficients);
  const clipped = (name: ImpairmentName): number => clipToRange(name, raw[name]);
  const phi = clipped('phi');
  const psi = clipToRange('psi', wrap(phi - angleOf(coefficients.b)));
  return { Ig: clipped('Ig'), Qg: clipped('Qg'), psi, phi, Io: clipped('Io'), Qo: clipped('Qo') };
}
