export interface Stopping {
  /** Training stops after this many epochs in a row that do not improve the validation loss. */
  readonly patience: number;
  /** The least fall in the loss that counts as improving it. The default is 0. */
  readonly threshold?: number;
}

/** Call the result with each epoch's validation loss. It says whether to stop. */
export function watchForPlateau({ patience, threshold = 0 }: Stopping): (loss: number) => boolean {
  let mark = Infinity;
  let waited = 0;
  return (loss) => {
    if (loss < mark - threshold) [mark, waited] = [loss, 0];
    else waited++;
    return waited >= patience;
  };
}
