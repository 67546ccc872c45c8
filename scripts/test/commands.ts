// A small run of each command, in an order where each finds what the earlier ones wrote.

const houses = Array.from({ length: 120 }, (_, row) => [(row * 37) % 101, (row * 11) % 17]);

export const INPUTS = {
  'houses.csv': ['area,age,price', ...houses.map(([area, age]) => [area, age, 2 * area - 3 * age])].join('\n'),
  'plan.csv': 'order,symbolRateHz,powerDb,frequencyHz\n16,50000,-20,200000\n4,50000,-20,300000\n',
  'study.json': JSON.stringify({
    data: 'houses.csv',
    target: ['price'],
    model: 'linear',
    variants: { 'no age': { ignore: ['age'] } },
  }),
};

/** Each has a command line, and a test of what `--json` prints. */
export const RUNS = [
  ['bench --only table1,figure4,figure3', ({ studies }) => Object.keys(studies).length === 2],
  ['dataset dac-gain --set rows=20 --out gain.csv', ({ rows }) => rows === 20],
  ['compare houses.csv --target price --folds 2', ({ models }) => Object.values(models).every(({ mse }) => mse >= 0)],
  ['ablate study.json', ({ variants }) => variants['no age'].difference !== 0],
  ['fit houses.csv --target price --model mlp --out model.safetensors', ({ train }) => train.r2 > 0.9],
  ['predict model.safetensors houses.csv', ({ predictions }) => predictions.price.length === 120],
  ['evaluate model.safetensors houses.csv', ({ r2 }) => r2 > 0.9],
  ['explain model.safetensors houses.csv', ({ importance }) => importance.area > importance.age],
  ['export model.safetensors --to onnx --out model.onnx', ({ file }) => file.endsWith('model.onnx')],
  ['inspect --set hidden=4,3 --graph step.svg', ({ ops, kernels }) => ops.length > kernels.length],
  ['gain plan.csv --plot ccdf.svg', ({ rmsVolts }) => Math.abs(rmsVolts ** 2 - 0.02) < 1e-9],
  ['test-frame --set Qg=0.5 --out frame.sigmf', ({ samples }) => samples > 0],
  ['impairments frame.sigmf --preamble', ({ gainImbalanceDb }) => Math.abs(gainImbalanceDb - 6.02) < 0.1],
  ['speed --only help', ({ cases }) => cases.help.ms > 0],
];
