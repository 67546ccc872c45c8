import { readFileSync, symlinkSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { csv, houses, workspace } from './radiograd.ts';

const ODD_NAME = 'y (MPa, dry)\u001b[2J\u009b';
const { path, start, run, json } = workspace({
  'houses.csv': houses(120),
  'new.csv': 'site,side,noise,age,area\n1,north,0,2,50\n1,south,0,0,10\n1,east,0,?,10\n',
  'one.csv': houses(1),
  'many.csv': houses(30_000),
  'four.csv': 'x,y\n1,1010\n2,1020\n3,1030\n4,1040\n',
  'odd.csv': csv(`__proto__,"${ODD_NAME}"`, 10, (row) => [row, 2 * row]),
  'groups.json': '\ufeff{"house": ["area", 2]}',
  'twice.json': '{"a": ["area"], "b": ["area"]}',
});

let fitted = {};
beforeAll(async () => {
  fitted = await json('fit houses.csv --target price --model linear --out linear.model');
});

describe.concurrent('fit, predict, evaluate and explain', () => {
  test('fit reports a linear model in the units of the table', () => {
    expect(fitted).toMatchObject({ rows: 120, features: 6, fitSeconds: expect.any(Number) });
    expect(fitted.train.r2).toBeCloseTo(1, 10);
    const { price } = fitted.coefficients;
    expect(price).toMatchObject({ area: expect.closeTo(2, 8), age: expect.closeTo(-3, 8) });
    expect(fitted.intercept.price + price['side=north']).toBeCloseTo(15, 8);
  });

  test('predict matches columns by name, gives a row for each row and says what it filled in', async () => {
    const { stdout, stderr } = await run('predict linear.model new.csv');
    const [header, ...lines] = stdout.trim().split('\n');
    expect(header).toBe('price');
    expect(lines.map(Number)).toEqual([expect.closeTo(109, 8), expect.closeTo(30, 8), expect.closeTo(7.7, 0)]);
    expect(stderr).toMatch(/Read new.csv: 3 rows.*Filled 1 missing cell.*"east"/s);
  });

  test('a network predicts in a new process what it did when it was trained', async () => {
    const { train } = await json(
      'fit four.csv --target last --model mlp --set hidden=8,4 --set batchNorm=true --out mlp.model',
    );
    expect(await json('evaluate mlp.model four.csv')).toEqual(train);
    const { predictions } = await json('predict mlp.model four.csv --out four-out.csv');
    expect(readFileSync(path('four-out.csv'), 'utf8')).toBe(`y\n${predictions.y.join('\n')}\n`);
  });

  test('fit --tune saves the winner', async () => {
    const { settings, train } = await json(
      'fit houses.csv --target price --model knn --tune 10 --group site --threads 1 --set weights=uniform --out knn.model',
    );
    expect(settings.weights).toBe('uniform');
    expect((await json('evaluate knn.model houses.csv')).r2).toBe(train.r2);
  });

  test('explain shares the importance among columns or groups', async () => {
    const { importance } = await json('explain linear.model houses.csv');
    expect(Object.keys(importance).slice(0, 3)).toEqual(['area', 'age', 'side']);
    // The mean absolute deviations of the three terms are about 50.5, 12.7 and 2.2.
    expect(importance).toMatchObject({ area: expect.closeTo(0.77, 1), noise: expect.closeTo(0, 8) });
    const grouped = (await json('explain linear.model houses.csv --groups groups.json')).importance;
    expect(Object.keys(grouped).sort()).toEqual(['house', 'noise', 'side', 'site']);
    expect(grouped.house + grouped.side).toBeCloseTo(1, 8);
  });

  test('odd column names stay text', async () => {
    const { stdout, stderr } = await run('fit odd.csv --model linear --out odd.model --target', ODD_NAME);
    expect(stdout).toMatch(/__proto__ +2/);
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(Object.keys((await json('predict odd.model odd.csv')).predictions)).toEqual([ODD_NAME]);
  });

  test('a closed pipe ends the command quietly', async () => {
    const { child, finished } = start('predict linear.model many.csv');
    child.stdout.destroy();
    expect(await finished).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/EPIPE|Error/) });
  });

  test('an output never replaces an input, even through a link', async () => {
    symlinkSync(path('houses.csv'), path('link.csv'));
    const { status, stderr } = await run('fit houses.csv --target price --model mean --out link.csv');
    expect([status, stderr]).toEqual([
      2,
      'Error: Writing link.csv would replace the input houses.csv. Choose another name.\n',
    ]);
    expect(readFileSync(path('houses.csv'), 'utf8')).toBe(houses(120));
  });

  test.for([
    ['fit houses.csv --model mean --out m', /--target/],
    ['fit houses.csv --target price --model mean --out m --threads 0', /whole number from 1/],
    ['fit houses.csv --target prize --model mean --out m', /no column "prize".*"price"/],
    ['fit houses.csv --target price --model mean --out absent/m', /^Error: Cannot write absent\/m/],
    ['fit houses.csv --target price --model knn --set neighbours=3 --out m', /^Error: .*neighbors/],
    ['evaluate linear.model houses.csv --backend webgl', /^Error: There is no back end "webgl".*webgpu/],
    ['evaluate linear.model new.csv', /lacks "price"/],
    ['predict houses.csv linear.model', /houses.csv is not a/],
    ['explain linear.model houses.csv --groups twice.json', /"area", which is already in "a"/],
    ['explain linear.model one.csv', /one.csv has one row/],
    ['compare houses.csv --target price --set trees=3', /MODEL.trees=3/],
    ['compare houses.csv --target price --time side', /"side" holds text/],
    ['compar', /Did you mean compare/],
  ])('%s is refused with one message', async ([line, message]) => {
    const { status, stdout, stderr } = await run(line);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, stdout]).toEqual([2, '']);
  });

  test.for(['fit', 'predict', 'evaluate', 'compare', 'explain'])('the help of %s has an example', async (command) => {
    expect(await run(`${command} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Example:\n  radiograd ${command} `),
    });
  });
});
