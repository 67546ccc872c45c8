import { expect, test } from 'vitest';
import { workspace } from './radiograd.ts';

const { json } = workspace({});

test('fit trains a joint network on a file of labelled frames, and it estimates new ones', async () => {
  const { targets } = await json('dataset rf-impairments --set rows=400 --set snrDb=20 --out frames.npy');
  await json('dataset rf-impairments --set rows=100 --set snrDb=20 --set split=test --out new.npy');
  const network = '--set hidden=32 --set heads=2,1,1,2 --set epochs=20 --set learningRate=0.001';
  const fit = await json(`fit frames.npy --target ${targets} --model mlp ${network} --out joint.safetensors`);
  expect(fit).toMatchObject({ rows: 400, features: 8176 });
  expect((await json('evaluate joint.safetensors new.npy')).r2).toBeGreaterThan(0.6);
});
