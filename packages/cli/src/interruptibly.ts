import { runInNewContext } from 'node:vm';

/** Runs a long computation that never yields to events, and so would not otherwise see Ctrl-C until it ended. */
export function interruptibly<Value>(compute: () => Value): Value {
  try {
    return runInNewContext('compute()', { compute }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    // Node took the signal to stop the script, so the command's own listener has yet to hear of it.
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.emit('SIGINT', 'SIGINT');
    throw error;
  }
}
