/** Adds `weight * cos(n * angle)` to each `sums[n]`. Reinsch's recurrence keeps its digits at small angles too. */
export function addCosines(sums: Float64Array, angle: number, weight: number): void {
  const bend = 4 * Math.sin(angle / 2) ** 2;
  let cosine = weight;
  let change = (weight * bend) / 2;
  for (let n = 0; n < sums.length; n++) {
    sums[n] += cosine;
    change -= bend * cosine;
    cosine += change;
  }
}

export function multiplyBy(product: Float64Array, factors: Float64Array): void {
  for (let n = 0; n < product.length; n++) product[n] *= factors[n];
}

export function addScaled(sums: Float64Array, values: Float64Array, weight: number): void {
  for (let n = 0; n < sums.length; n++) sums[n] += weight * values[n];
}
