// Time and R² of fitting and predicting with ml.js, as JSON. A run that passes the time limit gives no R².
// Usage: mljs_regressors.mjs MODEL FOLDER, with the files that regressors.py reads.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';

const LIMIT_MS = 10_000;
const require = createRequire(import.meta.url);
const [model, folder] = process.argv.slice(2);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function load(part) {
  const read = (name) => [...new Float64Array(new Uint8Array(readFileSync(join(folder, `${part}-${name}`))).buffer)];
  const [cells, targets] = [read('x'), read('y')];
  const columns = cells.length / targets.length;
  return [targets.map((_, row) => cells.slice(row * columns, (row + 1) * columns)), targets];
}

const [x, y] = load('train');
const [queries, truth] = load('test');

function standardized() {
  const centres = x[0].map((_, column) => mean(x.map((row) => row[column])));
  const scales = centres.map((centre, column) => Math.sqrt(mean(x.map((row) => (row[column] - centre) ** 2))) || 1);
  return [x, queries].map((rows) => rows.map((row) => row.map((value, at) => (value - centres[at]) / scales[at])));
}

function trained(regressor, rows = x) {
  regressor.train(rows, y);
  return regressor;
}

// Each loads its package, which is not timed, and gives the work that is.
const MODELS = {
  linear(Linear = require('ml-regression-multivariate-linear')) {
    const column = y.map((value) => [value]);
    return () => new Linear(x, column, { statistics: false }).predict(queries).flat();
  },
  // ml-knn only classifies, so the neighbours that its tree finds are averaged here.
  knn(Knn = require('ml-knn')) {
    return () => {
      const [points, scaledQueries] = standardized();
      const { kdTree } = new Knn(points, y, { k: 10 });
      return scaledQueries.map((query) => mean(kdTree.nearest(query, 10).map(([point]) => point.at(-1))));
    };
  },
  tree({ DecisionTreeRegression } = require('ml-cart')) {
    return () => trained(new DecisionTreeRegression({ minNumSamples: 20 })).predict(queries);
  },
  // It draws features for each tree, not for each split, so a third of them would cost it most of its R².
  forest({ RandomForestRegression } = require('ml-random-forest')) {
    const options = { nEstimators: 50, noOOB: true, treeOptions: { minNumSamples: 10 } };
    return () => trained(new RandomForestRegression(options)).predict(queries);
  },
  svr(Svm = require('libsvm-js/asm')) {
    const options = { type: Svm.SVM_TYPES.EPSILON_SVR, cost: 1, epsilon: 0.1, quiet: true };
    return () => {
      const [points, scaledQueries] = standardized();
      const machine = trained(new Svm(options), points);
      const predictions = machine.predict(scaledQueries);
      machine.free();
      return predictions;
    };
  },
};

const context = createContext({ work: MODELS[model]() });
const times = [];
let predicted;
try {
  for (let total = 0; total < 1000; total += times.at(-1)) {
    const start = performance.now();
    predicted = runInContext('work()', context, { timeout: LIMIT_MS });
    times.push(performance.now() - start);
  }
} catch (error) {
  if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  times.push(LIMIT_MS);
}
const centre = mean(truth);
const meanError = (guess) => mean(truth.map((value, row) => (value - guess(row)) ** 2));
const r2 = predicted && 1 - meanError((row) => predicted[row]) / meanError(() => centre);
console.log(JSON.stringify({ ms: times.sort((a, b) => a - b)[(times.length - 1) >> 1], r2 }));
