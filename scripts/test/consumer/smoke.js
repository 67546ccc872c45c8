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

/** Each is just enough work for a second thread. */
const SETTINGS = {
  mlp: { epochs: 10, learningRate: 0.01, batchSize: 256, batchNorm: true, dropout: 0.05 },
  forest: { trees: 40, minLeafRows: 20 },
  gbrt: { trees: 60, minLeafRows: 1, maxLeaves: 1000, maxDepth: 3 },
};

/** The names of the checks that fail. */
export async function smoke() {
  const random = randomStream(1);
  const rows = Array.from({ length: 3000 }, () => Array.from({ length: 32 }, () => random.normal()));
  const targets = rows.map(([a, b]) => [2 * a - b]);
  const [x, y] = [rows, targets].map(matrixFromRows);
  const checks = { slope: (await jit(grad((v) => v.square().sum()))(tensor([3]))).item() === 6 };

  for (const [name, settings] of Object.entries(SETTINGS)) {
    const predict = async (threads) => predictModel(await fitModel(name, settings, x, y, { threads }), x);
    const [one, two] = [await predict(1), await predict(2)];
    checks[name] = score(y, two).r2 > 0.9 && one.values.join() === two.values.join();
  }

  const csv = rows.map((row, at) => [...row, ...targets[at]].join()).join('\n');
  const { table } = await parseTable(blobSource('rows.csv', new Blob([csv])));
  const model = await fitTable('linear', {}, selectColumns(table, { targets: ['last'] }));
  checks.evaluate = (await evaluate(model, table)).scores.r2 > 0.999;
  checks.explain = (await explain(model, table, { rows: 10 })).shares[0] > 0.4;

  // With more threads than trials, a trial's thread starts others.
  const options = { models: ['forest'], settings: { forest: { trees: 80, minLeafRows: 20 } }, folds: 2, threads: 8 };
  const { standings, failures } = await compare(selectDataset(table, { targets: ['last'] }), options);
  checks[`compare ${JSON.stringify(failures)}`] = standings[0].r2 > 0.9;

  const { labels } = await generateDacGainDataset({ rows: 600, samples: 1024 }, { threads: 2 });
  checks.labels = labels.values.every((value) => value > 0);
  return Object.keys(checks).filter((name) => !checks[name]);
}

export async function multiplyWithGpujs(options) {
  const backend = gpujsBackend(options);
  return [(await backend.open()).mode, (await jit((v) => v.matmul(v), backend)(ones([1001]))).item()];
}
