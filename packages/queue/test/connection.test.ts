import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { inspect } from 'node:util';
import { InputError } from '@radiograd/core';
import { describe, expect, test } from 'vitest';
import { parseAddress } from '../src/address.ts';
import { redisQueue } from '../src/index.ts';
import { freePort, hasValkey, listen, startValkey } from './valkey.ts';

const everything = (value) => inspect(value, { showHidden: true, depth: null });

async function refusal(url) {
  const error = await (async () => redisQueue(url).check())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(everything(error)).not.toContain('hunter');
  return error.message;
}

test.each([
  ['redis://box', { name: 'box:6379', db: 0, usesTls: false }],
  ['rediss://ann:p%2Fw@box:7000/3', { name: 'box:7000', db: 3, usesTls: true, username: 'ann', password: 'p/w' }],
  ['redis://:p@w:+=@box/', { name: 'box:6379', password: 'p@w:+=' }],
  ['valkey://[::1]?password=a+b%40&db=2', { host: '::1', db: 2, password: 'a+b@' }],
  [' REDIS://box:1\r\n', { name: 'box:1' }],
])('%j is understood', (url, address) => expect(parseAddress(url)).toMatchObject(address));

test.each([
  '',
  'hunter2',
  ':hunter2@box:6379',
  'ann:hunter2@box',
  'http://:hunter2@box',
  'redis:/:hunter2@box',
  'redis://:hunter2',
  'redis://ann:hunter2',
  'redis://:hunter/2@box',
  'redis://hunter:2/3@box',
  'redis://:a@hunter#2@box',
  'redis://:a@hunter?password=2@box',
  'redis://:hunter%2@box',
  'redis://:hunter2@box:99999',
  'redis://box?pasword=hunter2',
  'redis://box/hunter2',
])('%j is refused without being quoted', (url) => {
  expect(() => parseAddress(url)).toThrow(/^(?!.*hunter)The queue's URL is not of the form/);
});

test('a queue does not show its password when it is logged', () => {
  expect(everything(redisQueue('redis://:hunter2@127.0.0.1'))).not.toContain('hunter');
});

test('a port that nothing listens on is an error', async () => {
  const port = await freePort();
  expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain(`127.0.0.1:${port}: nothing listens there`);
});

test.concurrent.for([
  ['speaks HTTP', (socket) => socket.on('data', () => socket.end('HTTP/1.1 400 Bad\r\n\r\n')), 'does not answer as'],
  ['hangs up', (socket) => socket.destroy(), 'does not answer as'],
  ['says nothing', (socket) => socket.resume(), 'nothing answers'],
  ['quotes the command', (socket) => socket.on('data', () => socket.write('-ERR AUTH hunter2\r\n'.repeat(9))), 'Redis'],
])('a port that %s is an error', async ([, onConnection, cause], { onTestFinished }) => {
  const { port, close } = await listen(onConnection);
  onTestFinished(close);
  expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain(cause);
});

describe.skipIf(!hasValkey)('a server with a password (needs VALKEY_PATH)', () => {
  test('takes the right one, and names what is wrong otherwise', async (context) => {
    const { url, port } = await startValkey(context, { password: 'hunter2' });
    await redisQueue(`${url}?password=hunter2`).check();
    expect(await refusal(url)).toContain('asks for a password');
    expect(await refusal(`redis://:hunter3@127.0.0.1:${port}`)).toContain('password or the user name is wrong');
    expect(await refusal(`${url}/99?password=hunter2`)).toContain('no database of that number');
  });
});

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

describe.skipIf(!hasValkey || !hasOpenssl)('TLS (needs VALKEY_PATH and openssl)', () => {
  test('takes a trusted certificate, and names what is wrong otherwise', async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'radiograd-'));
    const usualAuthorities = getCACertificates();
    context.onTestFinished(() => {
      setDefaultCACertificates(usualAuthorities);
      rmSync(folder, { recursive: true });
    });
    const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    const port = await freePort();
    const files = ['--tls-key-file', key, '--tls-cert-file', certificate, '--tls-ca-cert-file', certificate];
    const { redis } = await startValkey(context, { password: 'hunter2', flags: ['--tls-port', port, ...files] });
    const url = `rediss://:hunter2@localhost:${port}`;

    expect(await refusal(url)).toContain('not trusted');
    setDefaultCACertificates([readFileSync(certificate, 'utf8')]);
    expect(await refusal(url)).toContain('--tls-auth-clients no');
    await redis.config('SET', 'tls-auth-clients', 'no');
    await redisQueue(url).check();
    expect(await refusal(url.replace('localhost', '127.0.0.1'))).toContain('for another name');
    expect(await refusal(url.replace('rediss', 'redis'))).toContain('redis:// or rediss://');
  });
});

test('a TLS handshake names the host', async ({ onTestFinished }) => {
  let hello = '';
  const { port, close } = await listen((socket) =>
    socket.once('data', (bytes) => {
      hello = bytes.toString('latin1');
      socket.destroy();
    }),
  );
  onTestFinished(close);
  await refusal(`rediss://localhost:${port}`);
  expect(hello).toContain('localhost');
});
