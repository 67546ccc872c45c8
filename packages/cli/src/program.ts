// The list of commands. Each one's code loads only when it runs, which keeps `--help` quick.
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import {
  addCommonFlags,
  assignments,
  columnFlags,
  headerFlags,
  list,
  noCacheFlag,
  outFormatFlag,
  queueFlag,
  readingFlags,
  realNumber,
  targetFlag,
  trainingFlags,
  wholeNumber,
} from './flags.ts';
import type { Run } from './invocation.ts';
import { hideQueueUrls } from './queue-urls.ts';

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
    summary: "reproduce a paper's results: dac-gain, rf-impairments",
    example: 'bench dac-gain --preset paper --out results',
    flags: [
      new Option('--preset <size>', 'a small run, or the full size').choices(['quick', 'paper']).default('quick'),
      new Option('--only <tables>', 'the tables to make (default: all)').argParser(list),
      new Option('--out <folder>', 'where to write the report (default: results)'),
      noCacheFlag(),
      queueFlag(),
    ],
    load: () => import('./commands/bench.ts'),
  },
  {
    usage: 'dataset <name>',
    summary: "write a paper's dataset as CSV or npy: dac-gain or rf-impairments",
    example: 'dataset dac-gain --set rows=5000 --set levelDb=-30,-10 --out gain.csv',
    flags: [
      new Option('--out <file>', 'where to write it: a name that ends with .csv or .npy').makeOptionMandatory(),
      new Option('--set <key=value>', 'change a size or a range; may be repeated').argParser(assignments),
    ],
    load: () => import('./commands/dataset.ts'),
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
      queueFlag(),
    ],
    load: () => import('./commands/compare.ts'),
  },
  {
    usage: 'ablate <study>',
    summary: 'find which parts of a model matter, and how sure that is',
    example: 'ablate study.json --out results',
    flags: [new Option('--out <folder>', 'where to write the report (default: results)'), noCacheFlag(), queueFlag()],
    load: () => import('./commands/ablate.ts'),
  },
  {
    usage: 'worker',
    summary: 'run the trials that ablate, compare and bench put in a queue',
    example: 'worker --queue redis://127.0.0.1:6379',
    flags: [queueFlag().makeOptionMandatory()],
    load: () => import('./commands/worker.ts'),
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
    usage: 'export <model>',
    summary: 'write a saved network as ONNX, or as one C file',
    example: 'export houses.safetensors --to onnx --out houses.onnx',
    flags: [
      new Option('--to <format>', 'the format').choices(['onnx', 'c']).makeOptionMandatory(),
      new Option('--out <file>', "where to write it; a C file's symbols start with its name").makeOptionMandatory(),
    ],
    load: () => import('./commands/export.ts'),
  },
  {
    usage: 'inspect [model-or-table] [table]',
    summary: 'look inside one training step: its ops, gradients, kernels and code',
    example: 'inspect --set hidden=4,3 --set batchNorm=true --graph step.svg',
    flags: [
      targetFlag().makeOptionMandatory(false),
      new Option('--set <key=value>', 'a setting of the mlp; may be repeated').argParser(assignments),
      new Option('--rows <n>', 'rows in the batch (default: 4)').argParser(wholeNumber(1)),
      new Option('--op <n>', 'show one op, with its numbers and gradient rule').argParser(wholeNumber(1)),
      new Option('--kernel <n>', 'show one kernel, with its code').argParser(wholeNumber(1)).conflicts('op'),
      new Option('--code <language>', 'with --kernel: which code').choices(['wasm', 'wgsl']).default('wasm'),
      new Option('--graph <file>', 'draw the graph: a name that ends with .svg or .dot'),
      ...columnFlags(),
    ],
    load: () => import('./commands/inspect.ts'),
  },
  {
    usage: 'gain <plan>',
    summary: 'find the gain that fits a plan of carriers into a DAC',
    example: 'gain plan.csv --sample-rate 61.44e6 --bits 14 --plot ccdf.svg',
    flags: [
      new Option(
        '--clip-probability <p>',
        'the share of samples that may clip (default: 1e-4; with --bits, the best for SQNR)',
      ).argParser(realNumber),
      new Option('--range <volts>', 'the converter spans plus and minus this (default: 1)').argParser(realNumber),
      new Option('--bits <n>', "the converter's bits, for the best gain and its SQNR").argParser(realNumber),
      new Option('--sample-rate <hz>', "the converter's sample rate (default: 2048000)").argParser(realNumber),
      new Option('--iq', 'the output is an I/Q pair, with a converter for each rail'),
      new Option('--simulate', 'check the answer by simulation'),
      new Option('--model <file>', 'also show the estimate of a network that "bench dac-gain" saved'),
      new Option('--plot <file>', 'draw the CCDF: a name that ends with .svg or .html'),
    ],
    load: () => import('./commands/gain.ts'),
  },
  {
    usage: 'impairments <recording>',
    summary: "measure a radio's IQ imbalance and DC offset from a recording",
    example: 'impairments capture.sigmf-meta --correct fixed.sigmf-meta --plot before-after.svg',
    flags: [
      new Option('--format <type>', "a raw file's datatype, such as cu8, ci16_le or cf32_le"),
      new Option('--channel <n>', 'which of several channels to read, from 0').argParser(wholeNumber(0)),
      new Option('--sample-rate <hz>', 'for a file that does not state it').argParser(realNumber),
      new Option('--correct <file>', 'write the corrected recording: SigMF, WAV, npy or raw, by its extension'),
      outFormatFlag(),
      new Option('--plot <file>', 'draw the constellation and spectrum, before and after: .svg or .html'),
      new Option('--preamble', 'find the test frame, and measure the transmitter that sent it'),
      new Option('--known-channel <taps>', 'with --preamble: cable, fixed, or taps such as 1,0.3-0.1j'),
      new Option('--model <file>', 'with --preamble: also ask a network that "bench rf-impairments" saved'),
    ],
    load: () => import('./commands/impairments.ts'),
  },
  {
    usage: 'test-frame',
    summary: 'write the frame that "impairments --preamble" finds, for a radio to send',
    example: 'test-frame --out frame.sigmf-meta --set Qg=0.9 --set psi=0.05 --set offsetHz=7000 --set snrDb=20',
    flags: [
      new Option('--out <file>', 'SigMF, WAV, npy or raw, by its extension').makeOptionMandatory(),
      outFormatFlag(),
      new Option(
        '--set <key=value>',
        'level, or a fault to imitate: Ig, Qg, psi, phi, Io, Qo, channel, offsetHz, delaySamples, snrDb',
      ).argParser(assignments),
    ],
    load: () => import('./commands/test-frame.ts'),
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

const { args, queueUrl } = hideQueueUrls(process.argv);

const program = new Command('radiograd')
  .description('Train, compare and explain regression models, on a fast autodiff engine.')
  .version(manifest.version, '--version', 'print the version')
  .addHelpText('after', '\nEach command has an example in its help, such as "radiograd compare --help".')
  .exitOverride();

for (const { usage, summary, example, flags, load } of definitions) {
  const command = program.command(usage).description(summary);
  for (const flag of flags) command.addOption(flag);
  addCommonFlags(command)
    .addHelpText('after', `\nExample:\n  radiograd ${example}`)
    .showHelpAfterError(`Example: radiograd ${example}`)
    .action(async () => {
      const [{ runInvocation }, { run }] = await Promise.all([import('./invocation.ts'), load()]);
      if (command.opts().queue !== undefined) command.setOptionValue('queue', queueUrl);
      process.exitCode = await runInvocation(run, command.processedArgs, command.opts());
    });
}

export async function runProgram(): Promise<void> {
  await program.parseAsync(args).catch((error) => {
    // Commander has already printed its help or its complaint.
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  });
}
