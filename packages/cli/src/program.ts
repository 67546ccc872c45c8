// The list of commands. Each one's code loads only when it runs, which keeps `--help` quick.
import { Command, CommanderError, Option } from 'commander';
import {
  addCommonFlags,
  assignments,
  headerFlags,
  list,
  readingFlags,
  targetFlag,
  trainingFlags,
  wholeNumber,
} from './flags.ts';
import type { Run } from './invocation.ts';

interface Definition {
  /** The name and the arguments. */
  readonly usage: string;
  readonly summary: string;
  readonly example: string;
  /** Its own flags. Every command also takes the common ones. */
  readonly flags: readonly Option[];
  load(): Promise<{ run: Run }>;
}

const definitions: readonly Definition[] = [
  {
    usage: 'bench [studies...]',
    summary: "reproduce a paper's results: dac-gain",
    example: 'bench dac-gain --preset paper --out results',
    flags: [
      new Option('--preset <size>', 'a small run, or the full size').choices(['quick', 'paper']).default('quick'),
      new Option('--only <tables>', 'the tables to make (default: all)').argParser(list),
      new Option('--out <folder>', 'where to write the report (default: results)'),
    ],
    load: () => import('./commands/bench.ts'),
  },
  {
    usage: 'compare <table>',
    summary: 'cross-validate models on a table and rank them',
    example: 'compare houses.csv --target price --models linear,forest,gbrt --set forest.trees=200',
    flags: [
      targetFlag(),
      new Option('--models <names>', 'the models to compare with the mean (default: all)').argParser(list),
      new Option('--folds <k>', 'how many folds').argParser(wholeNumber(2, 10_000)).default(5),
      new Option('--set <model.key=value>', 'fix a setting; may be repeated').argParser(assignments),
      new Option('--out-predictions <file>', 'write the out-of-fold predictions, as CSV'),
      new Option('--out-settings <file>', 'write the settings that each fold used, as JSON'),
      ...trainingFlags(),
    ],
    load: () => import('./commands/compare.ts'),
  },
  {
    usage: 'fit <table>',
    summary: 'train a model on a table and save it',
    example: 'fit houses.csv --target price --model mlp --set hidden=64,32 --out houses.safetensors',
    flags: [
      targetFlag(),
      new Option('--model <name>', 'mean, linear, knn, tree, forest, gbrt, svr or mlp').makeOptionMandatory(),
      new Option('--out <file>', 'where to save the model').makeOptionMandatory(),
      new Option('--set <key=value>', 'fix a setting; may be repeated').argParser(assignments),
      ...trainingFlags(),
    ],
    load: () => import('./commands/fit.ts'),
  },
  {
    usage: 'predict <model> <table>',
    summary: 'predict each row of a table, as CSV',
    example: 'predict houses.safetensors new-houses.csv --out prices.csv',
    flags: [new Option('--out <file>', 'write the CSV here rather than to standard output'), ...headerFlags()],
    load: () => import('./commands/predict.ts'),
  },
  {
    usage: 'evaluate <model> <table>',
    summary: 'score a saved model on a table that has its targets',
    example: 'evaluate houses.safetensors held-out.csv',
    flags: readingFlags(),
    load: () => import('./commands/evaluate.ts'),
  },
  {
    usage: 'explain <model> <table>',
    summary: 'rank the features of a saved model by their SHAP values',
    example: 'explain houses.safetensors houses.csv --groups groups.json',
    flags: [
      new Option('--groups <file>', 'JSON that groups columns: {"size": ["area", "rooms"]}'),
      new Option('--rows <n>', 'how many rows to explain (default: 40 to 400)').argParser(wholeNumber(1)),
      ...readingFlags(),
    ],
    load: () => import('./commands/explain.ts'),
  },
  {
    usage: 'speed',
    summary: 'time training steps and models on this machine',
    example: 'speed --only dnn-step,joint-step --peers',
    flags: [
      new Option('--only <cases>', 'the cases to time (default: the main ones)').argParser(list),
      new Option('--peers', 'time the other libraries that are installed too'),
    ],
    load: () => import('./commands/speed.ts'),
  },
];

const program = new Command('radiograd')
  .description('Train, compare and explain regression models, on a fast autodiff engine.')
  .addHelpText('after', '\nEach command has an example in its help, such as "radiograd compare --help".')
  .exitOverride();

for (const { usage, summary, example, flags, load } of definitions) {
  const command = program.command(usage).description(summary);
  for (const flag of flags) command.addOption(flag);
  addCommonFlags(command)
    .addHelpText('after', `\nExample:\n  radiograd ${example}`)
    .action(async () => {
      const [{ runInvocation }, { run }] = await Promise.all([import('./invocation.ts'), load()]);
      process.exitCode = await runInvocation(run, command.processedArgs, command.opts());
    });
}

export async function runProgram(): Promise<void> {
  await program.parseAsync().catch((error) => {
    // Commander has already printed its help or its complaint.
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  });
}
