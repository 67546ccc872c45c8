import { InputError } from '@radiograd/core';

export interface Address {
  /** `host:port`, which is all of a URL that is ever shown. */
  readonly name: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly usesTls: boolean;
  readonly username?: string;
  readonly password?: string;
}

const DEFAULT_PORT = 6379;
const TLS_SCHEMES = ['rediss:', 'valkeys:'];
const SCHEMES = ['redis:', 'valkey:', ...TLS_SCHEMES];
const QUERY_NAMES = ['username', 'password', 'db'];

/** It quotes nothing of the URL: in one that is malformed, any part could be the password. */
function malformed(): InputError {
  return new InputError(
    "The queue's URL is not of the form redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. " +
      'Put a password that has any of / ? # @ & % in RADIOGRAD_QUEUE_PASSWORD, or percent-encode it.',
  );
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw malformed();
  }
}

export function parseAddress(text: string): Address {
  if (!URL.canParse(text)) throw malformed();
  const url = new URL(text);
  // After a bare / ? or # in a password, the parser takes what came before for the host. The @ gives that away.
  const isPasswordCut = (url.pathname + url.search).includes('@') || text.includes('#');
  // A + in a password is a plus, not a form's space.
  const query = new URLSearchParams(url.search.replaceAll('+', '%2B'));
  const db = url.pathname.slice(1) || query.get('db') || '0';
  const isKnown = SCHEMES.includes(url.protocol) && [...query.keys()].every((name) => QUERY_NAMES.includes(name));
  if (isPasswordCut || !isKnown || url.hostname === '' || !/^\d{1,5}$/.test(db)) throw malformed();

  const port = Number(url.port || DEFAULT_PORT);
  return {
    name: `${url.hostname}:${port}`,
    host: url.hostname.replace(/^\[(.*)\]$/, '$1'),
    port,
    db: Number(db),
    usesTls: TLS_SCHEMES.includes(url.protocol),
    username: decode(url.username) || query.get('username') || undefined,
    password: decode(url.password) || query.get('password') || process.env.RADIOGRAD_QUEUE_PASSWORD || undefined,
  };
}
