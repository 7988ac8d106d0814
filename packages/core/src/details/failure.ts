import { detached } from '../label.ts';
import { type Attributes, first, NAME } from './attributes.ts';
import type { Facts } from './facts.ts';

const ERROR_TYPE = 'error.type';
const STATUS = [
  'db.response.status_code',
  'rpc.response.status_code',
  'rpc.status_code',
  'rpc.grpc.status_code',
  'http.response.status_code',
  'http.status_code',
];
export const FAILURE_ATTRIBUTES = [ERROR_TYPE, ...STATUS];

/** Types that say only that something failed. */
const GENERAL_TYPE = /^(?:error|exception|_other)$/i;
/** The codes that drivers write into a message, each at a place where no value of a request stands. */
const CODE_IN_MESSAGE =
  /^PostgreSQL error of type '\w+' occurred \(code: (?!UNKNOWN)(\w+)\)$|^(?:(?:connect|read|write|getaddrinfo) )?(E(?:CONN\w+|NOTFOUND|TIMEDOUT|PIPE|AI_AGAIN|HOSTUNREACH|NETUNREACH|R_[A-Z_]+)|E\d{5}|(?:ORA|NJS)-\d{3,5}|SQLITE_[A-Z_]+|WRONGTYPE|NOAUTH|NOSCRIPT|READONLY|OOM)(?=[ :]|$)/;

/** The type of an exception or, where that says nothing, a code in a message: the exception's, or that of its span's status. */
export function thrownTypeOf(exceptionType: string, message: unknown): string {
  if (exceptionType !== '' && !GENERAL_TYPE.test(exceptionType)) return exceptionType;
  const code = typeof message === 'string' ? CODE_IN_MESSAGE.exec(message) : null;
  return code?.[1] ?? code?.[2] ?? exceptionType;
}

export function isRefused(attributes: Attributes): boolean {
  const status = Number(attributes['http.response.status_code'] ?? attributes['http.status_code']);
  return status >= 400 && status < 500;
}

export function failureOf(attributes: Attributes, thrownType: string): Pick<Facts, 'errorType' | 'statusCode'> {
  const asName = (text: string): string | undefined => (NAME.test(text) ? detached(text) : undefined);
  const types = [first(attributes, [ERROR_TYPE]), thrownType].filter((type) => NAME.test(type));
  const statusCode = asName(first(attributes, STATUS));
  const errorType = types.find((type) => !GENERAL_TYPE.test(type)) ?? (statusCode ? undefined : types[0]);
  return { errorType: errorType && detached(errorType), statusCode };
}
