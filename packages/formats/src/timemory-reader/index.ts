export { differenceOf } from './difference.ts';
export { isTimemoryDocument } from './document.ts';
export { profileFromTimemory, profileFromTimemoryFiles } from './profile.ts';
