import { InputError } from '@radiograd/core';

// A server that wants a client certificate may hang up before its reason is read.
const NOT_REDIS =
  'what listens there does not answer as Valkey or Redis does. Check the port, and redis:// or rediss://. ' +
  'With TLS, the server needs --tls-auth-clients no';
const NO_HOST = 'there is no such host. Check its name';
const NO_ANSWER = 'nothing answers. Check the host, the port, any firewall, and redis:// or rediss://';

/** By the system's error code, or the first word of the server's reply. */
const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing listens there. Start a server, as in "valkey-server --bind 127.0.0.1", or check the port',
  ECONNRESET: NOT_REDIS,
  EPIPE: NOT_REDIS,
  ENOTFOUND: NO_HOST,
  EAI_AGAIN: NO_HOST,
  ETIMEDOUT: NO_ANSWER,
  EHOSTUNREACH: NO_ANSWER,
  ENETUNREACH: NO_ANSWER,
  ERR_TLS_CERT_ALTNAME_INVALID: 'its TLS certificate is for another name. Put that name in the URL',
  CERT_HAS_EXPIRED: 'its TLS certificate has expired. Renew it',
  NOAUTH: 'it asks for a password. Put it in RADIOGRAD_QUEUE_PASSWORD',
  WRONGPASS: 'the password or the user name is wrong',
  NOPERM: 'this user may not do all that a queue needs. Allow the keys and channels radiograd:*, and scripts',
  DENIED: 'it has no password, and so serves only its own machine. Start it with --requirepass',
  OOM: 'it is out of memory. Raise its maxmemory',
  MISCONF: 'it cannot save to its disk, and so refuses writes. See its log',
  READONLY: 'it is a replica. Give the URL of its primary',
};

/** The causes that only the words of an error tell apart. */
const WORDINGS: readonly (readonly [RegExp, string])[] = [
  [/DB index is out of range/, 'it has no database of that number'],
  [/^(MOVED|CROSSSLOT) |cluster mode/, 'it is part of a cluster, and a queue needs a single server'],
  [/\bOOM\b/, CAUSES.OOM],
  [/alert certificate required/, 'it asks for a client certificate. Start it with --tls-auth-clients no'],
  [/certificate/, 'its TLS certificate is not trusted. Name its authority in NODE_EXTRA_CA_CERTS'],
  [/SSL routines/, NOT_REDIS],
];

/** Nothing of the original is kept but its code, since a reply can quote the command, and so the password. */
export function serverError(serverName: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  const word = code ?? /^[A-Z]+\b/.exec(message)?.[0];
  const cause =
    CAUSES[word ?? ''] ??
    WORDINGS.find(([pattern]) => pattern.test(message))?.[1] ??
    (word ? `it failed a command (${word}). A queue needs Valkey, or Redis 6.2 or later` : NOT_REDIS);
  return new InputError(`Cannot use the queue's server at ${serverName}: ${cause}.`);
}
