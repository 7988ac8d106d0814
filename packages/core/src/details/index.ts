export type { Facts } from './facts.ts';
export { type DetailKey, type DetailKind, kindOfKey, valueOfKey } from './key.ts';
