/** A `.sigmf` archive is a plain tar file, so its samples are read where they lie, without unpacking. */
import { posix } from 'node:path';
import { InputError, roundUp, type Watch } from '@radiograd/core';
import { Header, type HeaderData } from 'tar/header';
import { Pax } from 'tar/pax';
import type { ByteSource } from '../../tables/source.ts';
import { listOf, quote } from '../../tables/wording.ts';
import type { Layout } from '../layout.ts';
import { type Dataset, datasetName, sigmfLayout } from './dataset.ts';
import { readMetadata } from './metadata.ts';

const BLOCK_BYTES = 512;
const MOST_MEMBERS = 100_000;
const LONGEST_EXTENSION = 1 << 20;

function parseHeader(block: Uint8Array, extension: HeaderData | undefined): Header | undefined {
  try {
    const header = new Header(Buffer.from(block), 0, extension);
    return header.cksumValid || header.nullBlock ? header : undefined;
  } catch {
    return undefined;
  }
}

/** The archive's files, by their paths inside it. */
async function membersOf({ name: path, size, read }: ByteSource): Promise<Map<string, Dataset>> {
  const members = new Map<string, Dataset>();
  let extension: HeaderData | undefined;
  for (let at = 0, seen = 0; at < size; seen++) {
    if (seen > MOST_MEMBERS) throw new InputError(`${path} holds over ${MOST_MEMBERS} files. Unpack it with tar.`);
    const header = parseHeader(await read(at, Math.min(at + BLOCK_BYTES, size)), extension);
    if (header?.nullBlock) break;
    const [firstByte, bytes] = [at + BLOCK_BYTES, header?.size ?? 0];
    if (!header || firstByte + bytes > size) {
      throw new InputError(`${path} is cut off, or is not a tar archive (at byte ${at}). Copy it again.`);
    }
    const text = async (): Promise<string> =>
      new TextDecoder().decode(await read(firstByte, firstByte + Math.min(bytes, LONGEST_EXTENSION)));
    // A long path or a large size comes in an entry of its own, before the file that it describes.
    if (header.type === 'ExtendedHeader') extension = Pax.parse(await text(), extension);
    else if (header.type === 'NextFileHasLongPath') extension = { ...extension, path: (await text()).split('\0')[0] };
    else {
      const member = posix.normalize(extension?.path ?? header.path ?? '');
      const readMember: Dataset['read'] = (start, end) => read(firstByte + start, firstByte + end);
      if (header.type === 'File') {
        members.set(member, { name: `${member} in ${path}`, size: bytes, path, firstByte, read: readMember });
      }
      extension = undefined;
    }
    at = firstByte + roundUp(bytes, BLOCK_BYTES);
  }
  return members;
}

export async function archiveLayout(archive: ByteSource, watch: Watch): Promise<Layout> {
  const members = await membersOf(archive);
  // macOS adds a `._` twin of each file, which holds its attributes.
  const found = [...members.keys()].filter((name) => /\.sigmf-meta$/i.test(name) && !/(^|\/)\._/.test(name));
  if (found.length !== 1) {
    throw new InputError(
      found.length === 0
        ? `${archive.name} holds no .sigmf-meta file, so it is not a SigMF archive. Unpack it with tar to see what it holds.`
        : `${archive.name} holds ${found.length} recordings: ${listOf(found)}. Unpack it with tar, and name one.`,
    );
  }
  const source = members.get(found[0]) as Dataset;
  const metadata = await readMetadata(source);
  const name = posix.join(posix.dirname(found[0]), datasetName(metadata, posix.basename(found[0]), source.name));
  const dataset = members.get(name);
  if (!dataset) throw new InputError(`${archive.name} lacks the dataset ${quote(name)}. Pack it with its metadata.`);
  return { ...(await sigmfLayout(metadata, source.name, dataset, watch)), format: 'SigMF archive' };
}

export async function* archiveMember(
  path: string,
  size: number,
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const header = new Header({ path, size, type: 'File', mode: 0o644, mtime: new Date() });
  if (header.encode()) yield new Pax({ path, size }).encode();
  yield header.block as Buffer;
  yield* pieces;
  yield new Uint8Array(roundUp(size, BLOCK_BYTES) - size);
}

export const ARCHIVE_END: Uint8Array = new Uint8Array(2 * BLOCK_BYTES);
