/** The part of JavaScript that gpu.js compiles, and the functions that make a GPU agree with JavaScript. */
import { type Dialect, type MathName, PI_PARTS } from '../expression.ts';

const OUR_OWN: readonly MathName[] = ['max', 'exp', 'log', 'sin', 'cos'];

export const javascript: Dialect = {
  number: (value) => (Object.is(value, -0) ? '-0' : String(value)),
  call: (name, ...operands) => `${OUR_OWN.includes(name) ? `${name}Of` : `Math.${name}`}(${operands.join(', ')})`,
  choose: (condition, then, otherwise) => `${condition} ? ${then} : ${otherwise}`,
  declare: (name, value) => `const ${name} = ${value};`,
};

const LARGEST_FLOAT = 3.4028234e38;

export const MATH_FUNCTIONS = [
  // A shader's own max, exp and log may turn NaN into a number, which would hide that training has diverged.
  // Compilers take `a > b` and `a <= b` for opposites, so NaN must share its branch with a tie.
  'function maxOf(a, b) { return a > b ? a : a < b ? b : Math.abs(a + b) > 1e30 ? a : 0.5 * (a + b); }',
  'function expOf(x) { return x < 0 || x >= 0 ? Math.exp(x) : x; }',
  `function logOf(x) {
    if (x > 0 && x <= ${LARGEST_FLOAT}) return Math.log(x);
    // Outside that range, these give what log should: -infinity at 0, NaN below it, and infinity at infinity.
    return x == 0 ? -1 / Math.abs(x) : Math.sqrt(x);
  }`,
  // Its sin and cos promise three digits, so this sums the Taylor series within a quarter turn of 0.
  `function shiftedSine(x, halfTurns) {
    const nearest = Math.floor(x * ${1 / Math.PI} + halfTurns + 0.5);
    const r = x ${PI_PARTS.map((part) => `- (nearest - halfTurns) * ${part}`).join(' ')};
    let term = r;
    let total = r;
    for (let k = 2; k < 12; k += 2) {
      term *= -r * r / (k * (k + 1));
      total += term;
    }
    return nearest == 2 * Math.floor(nearest * 0.5) ? total : -total;
  }`,
  'function sinOf(x) { return shiftedSine(x, 0); }',
  'function cosOf(x) { return shiftedSine(x, 0.5); }',
];
