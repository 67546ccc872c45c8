import { z } from 'zod';

const widths = z.array(z.int().min(1).max(65_536)).max(256);

export const mlpSettings = z.strictObject({
  hidden: widths
    .default([128, 128, 64])
    .describe('The width of each hidden layer; with `heads`, of the trunk that they share.')
    .meta({ search: { length: [1, 4], each: { low: 16, high: 256, log: true, integer: true } } }),
  heads: widths.optional().describe('Splits the targets, in order, among heads: how many each one predicts.'),
  headHidden: widths.default([64, 32, 16]).describe('The width of each hidden layer in every head.'),
  batchNorm: z.boolean().default(false).describe('Puts batch norm before every dense layer.'),
  dropout: z
    .number()
    .min(0)
    .lt(1)
    .default(0)
    .describe('The share of hidden units dropped in each step.')
    .meta({ search: { low: 0, high: 0.3 } }),
  loss: z
    .enum(['mse', 'mae', 'huber'])
    .default('mse')
    .describe('What training minimises; with `heads`, summed over them.'),
  lossWeights: z
    .array(z.number().min(0).max(1e6))
    .min(1)
    .max(1024)
    .optional()
    .describe("Multiplies each target's part of the loss, in order."),
  optimizer: z.enum(['adam', 'sgd']).default('adam').describe('Adam, or gradient descent with momentum 0.9.'),
  learningRate: z
    .number()
    .positive()
    .default(0.003)
    .describe('The rate in the first epoch.')
    .meta({ search: { low: 3e-4, high: 3e-2, log: true } }),
  decay: z
    .number()
    .positive()
    .max(1)
    .default(0.03)
    .describe(
      "The last epoch's rate as a share of the first's. It falls by the same factor each epoch; 1 keeps it constant.",
    ),
  batchSize: z
    .int()
    .min(1)
    .optional()
    .describe('Rows in each step. Unset, it grows with the table from 32 to 512.')
    .meta({ search: { low: 16, high: 512, log: true, integer: true } }),
  epochs: z
    .int()
    .min(1)
    .optional()
    .describe('The most passes over the rows. Unset, it falls with the size of the table from 300 to 10.'),
  validation: z
    .number()
    .min(0)
    .lt(1)
    .optional()
    .describe(
      'The share of rows set aside to choose the best epoch. Unset, it is 0.1, or 0 for a table under 50 rows.',
    ),
  patience: z.int().min(1).default(40).describe('Stops after this many epochs without a better validation loss.'),
  threshold: z.number().min(0).default(0).describe('The least fall in the validation loss that counts as better.'),
  standardize: z.boolean().default(true).describe('Scales inputs and targets to mean 0 and variance 1 for training.'),
});

export type MlpSettings = z.output<typeof mlpSettings>;
