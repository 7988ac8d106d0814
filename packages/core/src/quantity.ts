type Scale = readonly (readonly [size: number, symbol: string])[];

const TIME_SCALE: Scale = [
  [3600e9, 'h'],
  [60e9, 'min'],
  [1e9, 's'],
  [1e6, 'ms'],
  [1e3, 'µs'],
  [1, 'ns'],
];
const MEMORY_SCALE: Scale = [
  [1e12, 'TB'],
  [1e9, 'GB'],
  [1e6, 'MB'],
  [1e3, 'kB'],
  [1, 'B'],
];

/** With thousands separators, the same in every locale. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 span`, `1,200 spans`. */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function threeDigits(value: number): string {
  const size = Math.abs(value);
  if (size >= 99.95) return formatCount(value);
  return size < 0.01 && size > 0 ? value.toPrecision(2) : value.toFixed(size >= 9.995 ? 1 : 2);
}

/** A raw value for people, to three digits: `12.3 ms`, `4.10 MB`, `86.7%`, `1,200 tokens`. A missing one is `-`. */
export function formatQuantity(value: number | undefined, unit: string): string {
  if (value === undefined || !Number.isFinite(value)) return '-';
  if (unit === '%') return `${value.toFixed(1)}%`;
  const scale = unit === 'ns' ? TIME_SCALE : unit === 'bytes' ? MEMORY_SCALE : undefined;
  if (scale && value === 0) return '0';
  const [size, symbol] = scale?.find(([step]) => Math.abs(value) >= step * 0.9995) ?? scale?.at(-1) ?? [1, unit];
  const digits = size === 1 && Number.isInteger(value) ? formatCount(value) : threeDigits(value / size);
  return symbol === '' ? digits : `${digits} ${symbol}`;
}

/** A fraction for a sentence: `37%`, `4.2%`, `0.04%`. In a `column` it always has one decimal. */
export function formatPercent(fraction: number, style?: 'column'): string {
  const percent = 100 * fraction;
  if (style === 'column' || Number.isNaN(percent)) return formatQuantity(percent, '%');
  if (!Number.isFinite(percent)) return '∞';
  const size = Math.abs(percent);
  return `${size >= 9.95 ? formatCount(percent) : Number(size >= 0.095 ? percent.toFixed(1) : percent.toPrecision(1))}%`;
}

/** The same with its sign, unless it rounds to nothing. */
export function formatChange(fraction: number, style?: 'column'): string {
  const isNothing = Math.abs(fraction) < 0.0005;
  return (isNothing ? '' : fraction < 0 ? '-' : '+') + formatPercent(isNothing ? 0 : Math.abs(fraction), style);
}

export const formatDuration = (ns: number | undefined): string => formatQuantity(ns, 'ns');

const DURATION_UNITS = new Map<string, number>([
  ...TIME_SCALE.map(([size, symbol]): [string, number] => [symbol, size]),
  ['us', 1e3],
  ['μs', 1e3],
  ['sec', 1e9],
  ['m', 60e9],
  ['d', 86_400e9],
]);

/** Nanoseconds from text such as `5ms`, `1.5 s`, `1m` or `2h`. Undefined if it is no duration; a unit is required. */
export function parseDuration(text: string): number | undefined {
  const match = /^(\d+(?:\.\d+)?|\.\d+)\s*(\D+)$/.exec(text.trim().toLowerCase());
  const size = match && DURATION_UNITS.get(match[2]);
  return size ? Math.round(Number(match[1]) * size) : undefined;
}
