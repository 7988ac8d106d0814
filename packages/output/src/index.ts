export { finishOutput, writeOutput } from './exports/index.ts';
export { locateOutput, type OutputLocation, pathOf, requireFolder } from './location/index.ts';
export { writeProfileFile } from './ownership/index.ts';
export { isOutputFolder, readProfileFolder, windowsOfFolder } from './profiles/index.ts';
export { type Aggregate, type Aggregator, Publisher } from './publisher/index.ts';
export { Supervision } from './ranks/index.ts';
export type { WindowSelection } from './windows/index.ts';
