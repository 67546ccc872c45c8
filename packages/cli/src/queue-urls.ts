// A queue's URL can hold a password, and a complaint about an argument quotes it. So the parser never sees one.

const FLAG = '--queue';
/** The rest of an argument from a queue's scheme, or from any scheme that a password follows. */
const URL_PART = /(?:(?:redis|valkey)s?:\/|\w+:\/\/(?=.*(?:@|password=))).*/is;
const HIDDEN = 'redis://...';

/** The arguments with every such URL hidden, wherever it was typed, and the true value of the last `--queue`. */
export function hideQueueUrls(typed: readonly string[]): { args: string[]; queueUrl?: string } {
  let queueUrl: string | undefined;
  const args = typed.map((arg, at) => {
    const isJoined = arg.startsWith(`${FLAG}=`);
    if (!isJoined && typed[at - 1] !== FLAG) return arg.replace(URL_PART, HIDDEN);
    queueUrl = isJoined ? arg.slice(FLAG.length + 1) : arg;
    return isJoined ? `${FLAG}=${HIDDEN}` : HIDDEN;
  });
  return { args, queueUrl };
}
