import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { openRecording } from '../src/recordings/index.ts';

/** A folder for a test file's recordings. `save` writes the pieces to a file in it, and gives its path. */
export function recordingFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'radiograd-recordings-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  function save(name, ...pieces) {
    writeFileSync(path(name), Buffer.concat(pieces.map(bytesOf)));
    return path(name);
  }
  return { folder, path, save };
}

export function bytesOf(piece) {
  if (typeof piece === 'string') return Buffer.from(piece, 'latin1');
  return ArrayBuffer.isView(piece) ? Buffer.from(piece.buffer, piece.byteOffset, piece.byteLength) : Buffer.from(piece);
}

export async function valuesOf(path, options) {
  const recording = await openRecording(path, options);
  const values = new Float64Array(2 * recording.samples);
  await recording.read(0, values);
  return [...values];
}
