/** Prints a kernel's expressions as source code. gpu.js's JavaScript and WGSL differ only by a `Dialect`. */
import { type Expression, FIXED, type ScalarName, type View } from '@radiograd/tensor/compiler';

/** The functions that both languages have, under the names that both give them. */
export type MathName = 'max' | 'abs' | 'sqrt' | 'exp' | 'log' | 'sin' | 'cos' | 'floor';

/** Pi in three parts. The first two are so short that their multiples are exact. */
export const PI_PARTS: readonly number[] = [3.140625, 2029 / 2 ** 21, Math.PI - 3.140625 - 2029 / 2 ** 21];

/** How a language spells what is not plain arithmetic. */
export interface Dialect {
  /** A float, which may be negative, infinite or NaN. */
  number(value: number): string;
  call(name: MathName, ...operands: string[]): string;
  /** `condition` is a comparison, written with `<` or `==`. */
  choose(condition: string, then: string, otherwise: string): string;
  /** A statement that gives a value a name. */
  declare(name: string, value: string): string;
}

/** The expressions that depend on how a back end lays out its memory and its loops. */
export type Leaf = Extract<Expression, { kind: 'load' | 'random' | 'product' }>;

export interface Printed {
  /** One statement for each expression. */
  readonly lines: readonly string[];
  /** The variable that holds an expression's value after those statements. */
  nameOf(expression: Expression): string;
}

function scalarPrinters({ number, call, choose }: Dialect): Record<ScalarName, (...operands: string[]) => string> {
  return {
    copy: (x) => x,
    add: (a, b) => `${a} + ${b}`,
    sub: (a, b) => `${a} - ${b}`,
    mul: (a, b) => `${a} * ${b}`,
    div: (a, b) => `${a} / ${b}`,
    maximum: (a, b) => call('max', a, b),
    abs: (x) => call('abs', x),
    sqrt: (x) => call('sqrt', x),
    exp: (x) => call('exp', x),
    log: (x) => call('log', x),
    sin: (x) => call('sin', x),
    cos: (x) => call('cos', x),
    floor: (x) => call('floor', x),
    less: (a, b) => choose(`${a} < ${b}`, number(1), number(0)),
    equal: (a, b) => choose(`${a} == ${b}`, number(1), number(0)),
    where: (condition, a, b) => choose(`${condition} == ${number(0)}`, b, a),
  };
}

/**
 * Statements that compute `wanted`, and only what it needs, in variables named `v0`, `v1` and so on. Every
 * operand is a variable, so nothing needs brackets and nothing is computed twice.
 */
export function printExpressions(
  wanted: readonly Expression[],
  dialect: Dialect,
  printLeaf: (leaf: Leaf) => string,
): Printed {
  const printers = scalarPrinters(dialect);
  const names = new Map<Expression, string>();
  const lines: string[] = [];

  function print(expression: Expression): string {
    if (expression.kind === 'number') return dialect.number(expression.value);
    if (expression.kind === 'map') return printers[expression.name](...expression.operands.map(nameOf));
    return printLeaf(expression);
  }

  function nameOf(expression: Expression): string {
    if (!names.has(expression)) {
      const value = print(expression);
      names.set(expression, `v${lines.length}`);
      lines.push(dialect.declare(`v${lines.length}`, value));
    }
    return names.get(expression) as string;
  }

  for (const expression of wanted) nameOf(expression);
  return { lines, nameOf };
}

/** The index along each of a view's own axes, given the names of the reader's indices. */
export function printIndices({ axes, starts }: View, indices: readonly string[]): string[] {
  return axes.map((axis, own) => {
    if (axis === FIXED) return String(starts[own]);
    return starts[own] === 0 ? indices[axis] : `(${indices[axis]} + ${starts[own]})`;
  });
}

/** The row-major place of the element at `indices`. */
export function printPlace(shape: readonly number[], indices: readonly string[]): string {
  let stride = 1;
  const terms: string[] = [];
  for (let axis = shape.length - 1; axis >= 0; stride *= shape[axis--]) {
    if (indices[axis] !== '0') terms.unshift(stride === 1 ? indices[axis] : `${indices[axis]} * ${stride}`);
  }
  return terms.join(' + ') || '0';
}
