export { type Budget, type BudgetCheck, parsePercentile } from './budget.ts';
export { compareRuns, metricOf } from './compare.ts';
export {
  type Cause,
  type Change,
  type Comparison,
  type Direction,
  LEAST_RUNS,
  type PathComparison,
  type Regression,
  type Shift,
  type Wait,
} from './comparison.ts';
export { refuseIncomparable } from './doubts.ts';
export { balancedOrder, type Side } from './order.ts';
export { shortRevision } from './origin.ts';
export { addsUp, type Metric, median, type Run } from './runs.ts';
