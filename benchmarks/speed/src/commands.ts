/** Each command of the command line that is running, from the start of its process to the end, with its peak memory. */
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { randomStream } from '@radiograd/core';
import { type CsvCell, csvPieces } from '@radiograd/files';
import { writeNoise } from './blind-imbalance.ts';
import type { CaseContext, SpeedCase } from './case.ts';
import { generateRows } from './regressors/tables.ts';
import { inTemporaryFolder } from './regressors/temporary-folder.ts';

interface Inputs {
  readonly rows: number;
  readonly numbers: number;
  /** How many different texts each text column has. */
  readonly texts: readonly number[];
  readonly targets: number;
  /** For the radio commands, which the shape of a table does not concern. */
  readonly radio?: { readonly carriers: number; readonly samples: number; readonly datasetRows: number };
}

const USUAL = { rows: 10_000, numbers: 20, texts: [5, 12], targets: 1 };
const INPUTS: Readonly<Record<string, Inputs>> = {
  tiny: { rows: 50, numbers: 4, texts: [3], targets: 1, radio: { carriers: 1, samples: 2 ** 18, datasetRows: 2 } },
  usual: { ...USUAL, radio: { carriers: 10, samples: 2 ** 22, datasetRows: 100 } },
  large: { ...USUAL, rows: 100_000, radio: { carriers: 100, samples: 10 * 2 ** 22, datasetRows: 1000 } },
  wide: { rows: 500, numbers: 10_000, texts: [], targets: 1 },
  targets: { rows: 5000, numbers: 20, texts: [], targets: 100 },
  text: { rows: 20_000, numbers: 2, texts: Array(5).fill([5, 30, 100, 2000]).flat(), targets: 1 },
};

const named = (prefix: string, count: number): string[] => Array.from({ length: count }, (_, at) => prefix + at);

/** In order, since later ones read what earlier ones wrote. */
function commandsFor({ targets, radio }: Inputs): Record<string, string> {
  const data = `table.csv --target ${named('y', targets)}`;
  return {
    fitLinear: `fit ${data} --model linear --out linear.safetensors`,
    fitTree: `fit ${data} --model tree --out tree.safetensors`,
    fitMlp: `fit ${data} --model mlp --set epochs=10 --out mlp.safetensors`,
    predict: 'predict mlp.safetensors table.csv --out predictions.csv',
    evaluate: 'evaluate tree.safetensors table.csv',
    explain: 'explain tree.safetensors table.csv --groups groups.json',
    export: 'export mlp.safetensors --to onnx --out mlp.onnx',
    inspect: 'inspect mlp.safetensors table.csv',
    compare: `compare ${data} --models knn --no-cache`,
    ablate: 'ablate study.json --no-cache',
    ...(radio && {
      dataset: `dataset dac-gain --set rows=${radio.datasetRows} --out dataset.csv`,
      gain: 'gain plan.csv',
      impairments: 'impairments noise.ci16',
      testFrame: 'test-frame --set snrDb=20 --out frame.sigmf-meta',
      preamble: 'impairments frame.sigmf-meta --preamble',
    }),
  };
}

function* tableRows({ rows, numbers, texts, targets }: Inputs): Generator<CsvCell[]> {
  const { x, y } = generateRows({ numbers, levels: [] }, rows, 'commands');
  const { normal, uniform } = randomStream(1, 'texts and targets');
  for (let row = 0; row < rows; row++) {
    yield [
      ...x.values.subarray(row * numbers, (row + 1) * numbers).map((value) => Math.round(1e4 * value) / 1e4),
      ...texts.map((count) => `level ${Math.floor(count * uniform() ** 2)}`),
      ...Array.from({ length: targets }, () => y.values[row] + 0.1 * normal()),
    ];
  }
}

/** `explain` takes only so many players, so the columns beyond this many are played as one. */
const LONE_COLUMNS = 100;

async function writeInputs(inputs: Inputs, folder: string, context: CaseContext): Promise<void> {
  const { numbers, texts, targets, radio } = inputs;
  const [features, target] = [named('x', numbers), named('y', targets)];
  const variants = { 'no x0': { ignore: ['x0'] } };
  const files = {
    'table.csv': csvPieces([...features, ...named('t', texts.length), ...target], tableRows(inputs)),
    'groups.json': JSON.stringify(numbers > LONE_COLUMNS ? { rest: features.slice(LONE_COLUMNS) } : {}),
    'study.json': JSON.stringify({ data: 'table.csv', target, model: 'knn', seeds: 1, variants }),
    'plan.csv': csvPieces(
      ['order', 'symbolRateHz', 'powerDb', 'frequencyHz'],
      Array.from({ length: radio?.carriers ?? 0 }, (_, channel) => [16, 5000, -30, 100_000 + 7500 * channel]),
    ),
  };
  for (const [name, contents] of Object.entries(files)) await writeFile(join(folder, name), contents);
  if (radio) await writeNoise(join(folder, 'noise.ci16'), radio.samples, context);
}

const REPORTER = `data:text/javascript,process.on('exit', () => console.error(performance.now(), process.resourceUsage().maxRSS))`;
/** A process starts with its parent's peak as its own, so a small one stands between. */
const LAUNCHER = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: ['ignore', 'ignore', 2] })`;

function commandsCase(inputs: Inputs): SpeedCase {
  return {
    isDefault: false,
    run: (context) =>
      inTemporaryFolder(async (cwd) => {
        await writeInputs(inputs, cwd, context);
        const options = { cwd, signal: context.signal, env: { ...process.env, RADIOGRAD_CACHE: cwd } };
        const start = ['--eval', LAUNCHER, '--', '--import', REPORTER, process.argv[1]];
        const figures: Record<string, number> = {};
        let totalMs = 0;
        for (const [name, command] of Object.entries(commandsFor(inputs))) {
          const words = `${command} --threads ${context.threads}`.split(' ');
          const { stderr } = await promisify(execFile)(process.execPath, [...start, ...words], options);
          const [ms, peakKB] = stderr.trim().split(/\s/).slice(-2).map(Number);
          Object.assign(figures, { [`${name}Ms`]: Math.round(ms), [`${name}MB`]: Math.round(peakKB / 1024) });
          totalMs += ms;
        }
        return { ms: totalMs, figures };
      }),
  };
}

/** By names such as `commands-wide`. A case's time is the sum over its commands. */
export const commandCases: Record<string, SpeedCase> = Object.fromEntries(
  Object.entries(INPUTS).map(([name, inputs]) => [`commands-${name}`, commandsCase(inputs)]),
);
