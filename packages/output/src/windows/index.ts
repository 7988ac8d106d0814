export { pruneWindowsInSteps, type WindowFile, windowFiles, writeWindowInSteps } from './files.ts';
export { selectWindows, type WindowSelection } from './selection.ts';
