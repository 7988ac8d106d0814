export { isProfileDocument, profileFromDocument, profileFromJson } from './read.ts';
export { profileJson, profileJsonPieces } from './write.ts';
