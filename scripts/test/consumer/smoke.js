// What a user's program does with the library, in Node or in a page. Between them, these calls start every worker.
import {
  blobSource,
  compare,
  evaluate,
  explain,
  fitModel,
  fitTable,
  generateDacGainDataset,
  gpujsBackend,
  grad,
  jit,
  matrixFromRows,
  ones,
  parseTable,
  predictModel,
  randomStream,
  score,
  selectColumns,
  selectDataset,
  tensor,
} from 'radiograd';

const SETTINGS = {
  mlp: { epochs: 10, batchSize: 128, batchNorm: true, dropout: 0.05 },
  forest: { trees: 150 },
  gbrt: {},
};

/** The names of the checks that fail. */
export async function smoke() {
  const random = randomStream(1);
  const rows = Array.from({ length: 4000 }, () => [random.normal(), random.normal(), random.normal()]);
  const targets = rows.map(([a, b, c]) => [a * b + Math.abs(c), a - c]);
  const [x, y] = [rows, targets].map(matrixFromRows);
  const checks = { slope: (await jit(grad((v) => v.square().sum()))(tensor([3]))).item() === 6 };

  for (const [name, settings] of Object.entries(SETTINGS)) {
    const predict = async (threads) => predictModel(await fitModel(name, settings, x, y, { threads }), x);
    const [one, two] = [await predict(1), await predict(2)];
    checks[name] = score(y, two).r2 > 0.9 && one.values.join() === two.values.join();
  }

  const csv = ['a,b,c,hard,easy', ...rows.map((row, at) => [...row, ...targets[at]].join())].join('\n');
  const { table } = await parseTable(blobSource(new Blob([csv]), 'rows.csv'));
  const model = await fitTable('linear', {}, selectColumns(table, { targets: ['easy'], ignore: ['hard'] }));
  checks.evaluate = (await evaluate(model, table)).scores.r2 > 0.999;
  checks.explain = (await explain(model, table)).shares[1] < 0.001;

  // With more threads than trials, each trial's thread starts others.
  const dataset = selectDataset(table, { targets: ['hard', 'easy'] });
  const settings = { forest: { trees: 300 } };
  const { standings } = await compare(dataset, { models: ['forest'], settings, folds: 2, threads: 8 });
  checks.compare = standings[0].model === 'forest' && standings[0].r2 > 0.9;

  const { labels } = await generateDacGainDataset({ rows: 600, samples: 1024 }, { threads: 2 });
  checks.labels = labels.values.every((value) => value > 0);
  return Object.keys(checks).filter((name) => !checks[name]);
}

export async function multiplyWithGpujs(options) {
  const backend = gpujsBackend(options);
  return [(await backend.open()).mode, (await jit((v) => v.matmul(v), backend)(ones([1001]))).item()];
}
