export interface Complex {
  readonly re: number;
  readonly im: number;
}

export const complex = (re: number, im: number = 0): Complex => ({ re, im });
export const polar = (size: number, angle: number): Complex => complex(size * Math.cos(angle), size * Math.sin(angle));

export const plus = (x: Complex, y: Complex): Complex => complex(x.re + y.re, x.im + y.im);
export const minus = (x: Complex, y: Complex): Complex => complex(x.re - y.re, x.im - y.im);
export const times = (x: Complex, y: Complex): Complex => complex(x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re);
export const over = (x: Complex, y: Complex): Complex => scaled(times(x, conjugate(y)), 1 / magnitude(y) ** 2);
export const scaled = ({ re, im }: Complex, factor: number): Complex => complex(factor * re, factor * im);
export const conjugate = ({ re, im }: Complex): Complex => complex(re, -im);
export const sumOf = (terms: readonly Complex[]): Complex => terms.reduce(plus, complex(0));

export const magnitude = ({ re, im }: Complex): number => Math.hypot(re, im);
export const angleOf = ({ re, im }: Complex): number => Math.atan2(im, re);

/** Complex samples or symbols. */
export interface Signal {
  readonly re: Float64Array;
  readonly im: Float64Array;
}

export const createSignal = (length: number): Signal => ({
  re: new Float64Array(length),
  im: new Float64Array(length),
});

/** Part of a signal, sharing its memory. */
export const sliceSignal = ({ re, im }: Signal, start: number, length: number): Signal => ({
  re: re.subarray(start, start + length),
  im: im.subarray(start, start + length),
});

/** The sum of conj(x) y. */
export function innerProduct(x: Signal, y: Signal): Complex {
  let re = 0;
  let im = 0;
  for (let at = 0; at < x.re.length; at++) {
    re += x.re[at] * y.re[at] + x.im[at] * y.im[at];
    im += x.re[at] * y.im[at] - x.im[at] * y.re[at];
  }
  return complex(re, im);
}

/** From I, Q, I, Q... */
export function signalOf(values: Float64Array): Signal {
  const { re, im } = createSignal(values.length / 2);
  return { re: re.map((_, at) => values[2 * at]), im: im.map((_, at) => values[2 * at + 1]) };
}

/** Writes the signal at the start of `into`, as I, Q, I, Q... */
export function interleave({ re, im }: Signal, into: Float64Array): Float64Array {
  for (let at = 0; at < re.length; at++) {
    into[2 * at] = re[at];
    into[2 * at + 1] = im[at];
  }
  return into;
}

/** The signal times exp(j (phase + 2π cyclesPerSample n)). */
export function rotated({ re, im }: Signal, cyclesPerSample: number, phase: number): Signal {
  const output = createSignal(re.length);
  for (let at = 0; at < re.length; at++) {
    const angle = phase + 2 * Math.PI * cyclesPerSample * at;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    output.re[at] = re[at] * cos - im[at] * sin;
    output.im[at] = re[at] * sin + im[at] * cos;
  }
  return output;
}
