export { differenceOf } from './difference.ts';
export { isTimemoryDocument } from './document.ts';
export { profileFromTimemory } from './profile.ts';
