export * from './cells.ts';
export * from './markup.ts';
