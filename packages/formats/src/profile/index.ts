export { restoreCpu, type StoredCpu, storeCpu } from './cpu.ts';
export { restoreTree, type StoredNode, storeNode } from './node.ts';
export { isProfileDocument, profileFromDocument, profileFromJson } from './read.ts';
export { profileJson, profileJsonPieces } from './write.ts';
