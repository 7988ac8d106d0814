import { warnOnce } from '#host/messages';

const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAY_MS = 86_400_000;

/** The conversions that stand for several others. */
const SHORTHANDS: Readonly<Record<string, string>> = {
  c: '%a %b %e %H:%M:%S %Y',
  D: '%m/%d/%y',
  F: '%Y-%m-%d',
  h: '%b',
  r: '%I:%M:%S %p',
  R: '%H:%M',
  T: '%H:%M:%S',
  x: '%m/%d/%y',
  X: '%H:%M:%S',
};

const padded = (value: number, width = 2, filler = '0'): string => String(value).padStart(width, filler);

/** strftime in the C locale and local time. A conversion that is not here is kept as it is, with a warning. */
export function formatTime(format: string, time: Date): string {
  const [year, month, day, hour] = [time.getFullYear(), time.getMonth(), time.getDate(), time.getHours()];
  const east = -time.getTimezoneOffset();
  const fields: Readonly<Record<string, string>> = {
    a: DAYS[time.getDay()].slice(0, 3),
    A: DAYS[time.getDay()],
    b: MONTHS[month].slice(0, 3),
    B: MONTHS[month],
    C: padded(Math.floor(year / 100)),
    d: padded(day),
    e: padded(day, 2, ' '),
    H: padded(hour),
    I: padded(hour % 12 || 12),
    j: padded((Date.UTC(year, month, day) - Date.UTC(year, 0, 0)) / DAY_MS, 3),
    m: padded(month + 1),
    M: padded(time.getMinutes()),
    p: hour < 12 ? 'AM' : 'PM',
    s: String(Math.floor(time.getTime() / 1000)),
    S: padded(time.getSeconds()),
    u: String(time.getDay() || 7),
    w: String(time.getDay()),
    y: padded(year % 100),
    Y: String(year),
    z: `${east < 0 ? '-' : '+'}${padded(Math.floor(Math.abs(east) / 60))}${padded(Math.abs(east) % 60)}`,
    '%': '%',
  };
  return format.replace(/%([-_0^#EO]?.?)/gs, (whole, name: string) => {
    if (SHORTHANDS[name]) return formatTime(SHORTHANDS[name], time);
    if (!fields[name]) warnOnce(`timeFormat: ${whole} is not supported, and stays in the folder's name as it is`);
    return fields[name] ?? whole;
  });
}
