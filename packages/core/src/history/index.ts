export { HistoryBuilder, type HistoryOptions } from './builder.ts';
export {
  type Change,
  type History,
  type Kind,
  type MachineChange,
  type Point,
  slowdownsWithin,
  type Track,
} from './history.ts';
