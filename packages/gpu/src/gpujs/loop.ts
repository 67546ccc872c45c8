/** Cuts a loop kernel, which may read and write any number of buffers, into passes that each write one. */
import type { Node, Shape } from '@radiograd/tensor';
import type { Expression, LoopKernel, Product, View } from '@radiograd/tensor/compiler';
import { printExpressions } from '../expression.ts';
import { javascript } from './dialect.ts';
import { type Body, fill, MOST_READS, newBuffer, type Pass, plainView, printLoad, reduce } from './pass.ts';
import { randomPasses } from './random.ts';

/** An expression of loads, numbers and scalar operations alone, with the buffers that it reads. */
interface Formula {
  readonly expression: Expression;
  readonly reads: ReadonlySet<Node>;
}

const loaded = (view: View): Formula => ({ expression: { kind: 'load', view }, reads: new Set([view.buffer]) });

const readsOf = (formulas: readonly Formula[]): Set<Node> => new Set(formulas.flatMap(({ reads }) => [...reads]));

function bodyOf({ expression }: Formula): Body {
  return (indices, argument) => {
    const { lines, nameOf } = printExpressions([expression], javascript, (leaf) =>
      printLoad((leaf as { view: View }).view, indices, argument),
    );
    return { lines, value: nameOf(expression) };
  };
}

/** A matrix product is a sum along one more axis. */
function productPasses(target: Node, shape: Shape, { left, right, depth }: Product): Pass[] {
  return reduce(target, [depth, ...shape], 'sum', [0], ([along, ...indices], argument) => {
    const factors = [
      printLoad(left, indices.with(-1, along), argument),
      printLoad(right, indices.with(-2, along), argument),
    ];
    return { value: factors.join(' * ') };
  });
}

/**
 * Products, random numbers and whatever the kernel stores each get passes of their own, and later passes load
 * them. So Adam's three writes share one gradient product.
 */
export function loopPasses({ shape, expressions, writes, reducedAxes }: LoopKernel): Pass[] {
  const passes: Pass[] = [];
  const formulas = new Map<Expression, Formula>();
  const formulaOf = (expression: Expression): Formula => formulas.get(expression) as Formula;
  const destinations = new Map(writes.filter((write) => !write.reduce).map(({ value, buffer }) => [value, buffer]));

  function store(expression: Expression, passesFor: (target: Node) => Pass[]): void {
    const target = destinations.get(expression) ?? newBuffer(shape);
    passes.push(...passesFor(target));
    formulas.set(expression, loaded(plainView(target, shape)));
  }
  const storeFormula = (expression: Expression): void =>
    store(expression, (target) => [fill(target, shape, bodyOf(formulaOf(expression)))]);

  for (const expression of expressions) {
    switch (expression.kind) {
      case 'number': {
        // gpu.js has no NaN, and writes the largest float for infinity. Both survive in a buffer.
        const { value } = expression;
        const inBuffer = (): Formula => loaded(plainView(newBuffer([], Float32Array.of(value))));
        formulas.set(expression, Number.isFinite(Math.fround(value)) ? { expression, reads: new Set() } : inBuffer());
        break;
      }
      case 'load':
        formulas.set(expression, loaded(expression.view));
        break;
      case 'random':
        store(expression, (target) => randomPasses(target, expression));
        break;
      case 'product':
        store(expression, (target) => productPasses(target, shape, expression));
        break;
      case 'map': {
        const widestFirst = expression.operands.toSorted((a, b) => formulaOf(b).reads.size - formulaOf(a).reads.size);
        for (const operand of widestFirst) {
          if (readsOf(expression.operands.map(formulaOf)).size > MOST_READS) storeFormula(operand);
        }
        const parts = expression.operands.map(formulaOf);
        const operands = parts.map((part) => part.expression);
        formulas.set(expression, { expression: { ...expression, operands }, reads: readsOf(parts) });
        if (destinations.has(expression)) storeFormula(expression);
      }
    }
  }

  for (const { buffer, value, reduce: name } of writes) {
    if (name) passes.push(...reduce(buffer, shape, name, reducedAxes, bodyOf(formulaOf(value))));
  }
  return passes;
}
