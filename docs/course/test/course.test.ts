import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';

const [course, root] = ['../', '../../../'].map((path) => new URL(path, import.meta.url));
const lessons = readdirSync(course).filter((name) => name.endsWith('.ts'));
const near = (numbers, digits = 5) => numbers.map((number) => expect.closeTo(number, digits));

/** For each lesson, a check of what it prints. `after(label)` gives the numbers that follow "label: ". */
const checks = {
  '1-slope.ts'(after) {
    expect(after('by grad')).toEqual(near([4 * Math.sin(2) + 4 * Math.cos(2)], 12));
    expect(after('second derivative')).toEqual(near([8 * Math.cos(2) - 2 * Math.sin(2)], 12));
    const [large, best, small] = ['1e-1', '1e-8', '1e-15'].flatMap((step) => after(`step of ${step}`));
    expect(best).toBeLessThan(Math.min(large, small) / 1e4);
  },
  '2-tape.ts'(after) {
    for (const label of ['by our tape', 'by grad']) expect(after(label)).toEqual(near([3 + Math.cos(2), 2]));
  },
  '3-tensors.ts'(after) {
    expect(after('output, shaped [3, 2]')).toEqual([1, -1, 3, 3, 5, 7]);
    for (const way of ['grad', 'hand']) {
      expect(after(`weights by ${way}, shaped [2, 2]`)).toEqual([70, 86, 88, 104]);
      expect(after(`bias by ${way}, shaped [2]`)).toEqual([18, 18]);
    }
  },
  '4-descent.ts'(after) {
    // Least squares: the slope is Sxy / Sxx, and the line passes through the means.
    expect(after('slope and intercept')).toEqual(near([19.9 / 10, 5.02 - 2 * 1.99], 3));
    // The loss's greatest curvature is 7 + √41, so descent diverges above a rate of 0.149.
    expect(after('rate of 0.14')[2]).toBeCloseTo(0.107 / 5, 3);
    expect(after('rate of 0.16')[2]).toBeGreaterThan(1e6);
  },
  '5-own-op.ts'(after, printed) {
    const x = [-2, 0, 100];
    expect(after('own values')).toEqual(near(x.map((at) => Math.log1p(Math.exp(at)))));
    expect(after('own slopes')).toEqual(near(x.map((at) => 1 / (1 + Math.exp(-at)))));
    expect([after('naive values')[2], after('naive slopes')[2]]).toEqual([Infinity, NaN]);
    expect(after('stable slopes')[1]).not.toBeCloseTo(0.5);
    expect(printed).toMatch(/^caught: .*finite differences/m);
  },
  '6-network.ts'(after) {
    const mean = 11 / 21;
    expect(after('linear at -0.75, 0.25 and 0.55')).toEqual(near([mean, mean, mean], 2));
    expect(after('linear, loss every 50 steps').at(-1)).toBeCloseTo(7.7 / 21 - mean ** 2, 4);
    expect(after('relu at -0.75, 0.25 and 0.55')).toEqual(near([0.75, 0.25, 0.55], 2));
  },
  '7-tracing.ts'(after, printed) {
    const ways = ['eager', 'jit', 'jitLoop'];
    for (const way of ways) expect(after(`${way} found`)).toEqual(near([Math.SQRT2, 3]));
    expect(ways.flatMap((way) => after(`${way} calls of step`))).toEqual([5000, 1, 1]);
    expect(printed).toContain('no numbers to read');
  },
  '8-compiled-step.ts'(after, printed) {
    const ops = after('update ops').reduce((sum, count) => sum + count);
    expect(ops).toBeGreaterThan(100);
    expect(after('kernels')[0]).toBeLessThan(ops / 8);
    const [, firstLayer, update] = printed.split(/^Kernel /m);
    expect(firstLayer).toMatch(/x @ dense1\.weights.*\+ dense1\.bias.*maximum/s);
    expect(update).toMatch(/∂dense1\.weights = xᵀ @ .*sqrt.*= dense1\.weights - .*f32x4\.sqrt/s);
    expect(update.match(/^and writes .*/m)[0]).not.toContain('∂');
  },
};

describe.each(lessons)('%s', (name) => {
  const source = readFileSync(new URL(name, course), 'utf8');

  test('prints the right answers', async () => {
    const options = { cwd: root, env: {} };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [`docs/course/${name}`], options);
    const after = (label) => stdout.split(`${label}: `)[1].split('\n')[0].split(' ').map(Number);
    expect(stderr).toBe('');
    checks[name](after, stdout);
  });

  test('is short, imports only the library, and is in the README', () => {
    expect(source.trimEnd().split('\n').length).toBeLessThan(60);
    expect(source.match(/from '.*';$/gm)).toEqual(["from 'radiograd';"]);
    expect(readFileSync(new URL('README.md', course), 'utf8')).toContain(`](${name})`);
  });

  test('points to source that exists', () => {
    const pointers = [...source.matchAll(/(packages\/[^\s:]+)(?:: (.*))?/g)];
    expect(pointers).not.toEqual([]);
    for (const [, path, symbols] of pointers) {
      const code = readFileSync(new URL(path, root), 'utf8');
      const declared = [...code.matchAll(/^(?:export )?(?:async )?(?:function|const|interface|type) (\w+)/gm)];
      expect(declared.map(([, symbol]) => symbol)).toEqual(expect.arrayContaining(symbols.split(', ')));
    }
  });
});
