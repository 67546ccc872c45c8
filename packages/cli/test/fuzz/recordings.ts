import { readFileSync, writeFileSync } from 'node:fs';
import { randomStream, recordingOf } from '@radiograd/core';
import { writeRecording } from '@radiograd/files/recordings';
import { command } from './command.ts';
import { mutateBytes, mutateJsonFile, mutateText, pick } from './mutate.ts';

const FORMATS = {
  'a.wav': 'ci16_le',
  'b.wav': 'cf32_le',
  'a.npy': 'cf32_le',
  'b.npy': 'ci16_le',
  'a.cu8': 'cu8',
  'a.cf32': 'cf32_le',
  'a.sigmf': 'ci16_le',
  'a.sigmf-data': 'ci16_le',
};
const METADATA = {
  global: {
    'core:datatype': 'ci16_le',
    'core:sample_rate': 1e6,
    'core:num_channels': 1,
    'core:offset': 0,
    'core:trailing_bytes': 4,
    'core:dataset': 'a.sigmf-data',
    'core:extensions': [{ name: 'antenna', optional: true }],
  },
  captures: [0, 100].map((start) => ({ 'core:sample_start': start, 'core:header_bytes': 8, 'core:frequency': 1e9 })),
  annotations: [{ 'core:sample_start': 5, 'core:sample_count': 20, 'core:label': 'burst' }],
};
const TAR_BLOCK = 512;

async function soundFiles() {
  const random = randomStream(1, 'noise');
  const noise = recordingOf(
    Array.from({ length: 2 * 2048 }, () => random.normal() / 8),
    1e6,
  );
  const files = {};
  for (const [name, format] of Object.entries(FORMATS)) {
    await writeRecording(name, noise, { format });
    files[name] = readFileSync(name);
  }
  return files;
}

/** Damages the archive's first header, and gives it the checksum that lets a reader believe it. */
function withTarHeader(random, archive) {
  const header = Buffer.alloc(TAR_BLOCK);
  pick(random, [mutateBytes, mutateText])(random, archive.subarray(0, TAR_BLOCK)).copy(header);
  header.write(pick(random, ['0', '0', 'x', 'L', '5']), 156);
  const sum = header.fill(' ', 148, 156).reduce((total, byte) => total + byte);
  header.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
  return Buffer.concat([header, archive.subarray(TAR_BLOCK)]);
}

let sound: Record<string, Buffer> | undefined;

export async function recordings(random) {
  sound ??= await soundFiles();
  const name = pick(random, [...Object.keys(FORMATS), 'a.sigmf', ...Array(4).fill('a.sigmf-data')]);
  if (name === 'a.sigmf-data') {
    writeFileSync('a.sigmf-meta', mutateJsonFile(random, METADATA));
    writeFileSync(name, random.integer(8) === 0 ? mutateBytes(random, sound[name]) : sound[name]);
  } else {
    const ofHeader = { npy: mutateText, sigmf: withTarHeader }[name.slice(2)] ?? mutateBytes;
    writeFileSync(name, pick(random, [mutateBytes, ofHeader])(random, sound[name]));
  }
  await command('impairments', [name], { correct: pick(random, [undefined, 'out.sigmf-meta', 'out.wav']) });
}
