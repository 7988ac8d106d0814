export {
  type Graph,
  graphOf,
  metricOf,
  prefixOf,
  type Row,
  rowsOf,
  selfPercentOf,
} from './graph.ts';
export { shortHash } from './hash.ts';
export { flamegraphJson, rowsJson, treeJson } from './json.ts';
export { textTable, textTablePieces } from './table.ts';
export { type UnitOptions, unitOf } from './units.ts';
