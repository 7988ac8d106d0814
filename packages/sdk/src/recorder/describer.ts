export { SCOPE_ATTRIBUTE } from '#core/engine';
