/** Repeats no work while the arguments stay equal. They are compared as JSON, since a worker is sent copies. */
export function rememberLast<Inputs extends unknown[], Value>(
  compute: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let last: { key: string; value: Value } | undefined;
  return (...inputs) => {
    const key = JSON.stringify(inputs);
    if (last?.key !== key) last = { key, value: compute(...inputs) };
    return last.value;
  };
}
