// Student's t distribution, for any positive number of degrees of freedom. It is accurate far into the tail, where a
// correction for thousands of paths puts the critical value.

/** Stirling's series, after raising the argument to where that is exact to double precision. */
export function logGamma(x: number): number {
  let [z, product] = [x, 1];
  for (; z < 15; z++) product *= z;
  const w = 1 / (z * z);
  const series = (1 / 12 - w * (1 / 360 - w * (1 / 1260 - w * (1 / 1680 - w / 1188)))) / z;
  return (z - 0.5) * Math.log(z) - z + Math.log(2 * Math.PI) / 2 + series - Math.log(product);
}

/** The continued fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method. */
function betaFraction(x: number, a: number, b: number): number {
  let [value, upper, lower] = [1, 1, 0];
  for (let k = 1; k < 10_000; k++) {
    const m = k >> 1;
    const term = (x * (k % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m))) / ((a + k - 1) * (a + k));
    lower = 1 / (1 + term * lower);
    upper = 1 + term / upper;
    value *= upper * lower;
    if (Math.abs(upper * lower - 1) < 1e-15) break;
  }
  return 1 / value;
}

function density(t: number, freedom: number): number {
  const scale = logGamma((freedom + 1) / 2) - logGamma(freedom / 2) - Math.log(Math.PI * freedom) / 2;
  return Math.exp(scale - ((freedom + 1) / 2) * Math.log1p((t * t) / freedom));
}

/** The chance of a value above `t`, which must not be negative. */
export function upperTail(t: number, freedom: number): number {
  const x = freedom / (freedom + t * t);
  const front = t * density(t, freedom);
  // Each form of the fraction converges quickly on its own side of this point.
  if (x < (freedom + 2) / (freedom + 5)) return (front / freedom) * betaFraction(x, freedom / 2, 0.5);
  return 0.5 - front * betaFraction(1 - x, 0.5, freedom / 2);
}

/** The `t` whose `upperTail` is `chance`, which must be under a half. Newton's method, on the logarithms of both. */
export function criticalValue(chance: number, freedom: number): number {
  let t = Math.sqrt(-2 * Math.log(2 * chance));
  for (let i = 0; i < 100; i++) {
    const tail = upperTail(t, freedom);
    const step = (Math.log(tail / chance) * tail) / (t * density(t, freedom));
    t *= Math.exp(step);
    if (Math.abs(step) < 1e-8) break;
  }
  return t;
}
