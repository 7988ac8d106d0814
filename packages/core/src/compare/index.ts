export { type Budget, type BudgetCheck, parsePercentile } from './budget.ts';
export { compareRuns, metricOf } from './compare.ts';
export {
  type Change,
  type Comparison,
  LEAST_RUNS,
  type Metric,
  type PathComparison,
  type Regression,
} from './comparison.ts';
export { refuseIncomparable } from './doubts.ts';
export { balancedOrder, type Side } from './order.ts';
export { shortRevision } from './origin.ts';
export { median, type Run } from './runs.ts';
