/** FNV-1a, to compare the texts of calls within one trace without keeping them. Findings' ids depend on it too. */
export function digest(text: string, seed = 0x811c9dc5): number {
  let hash = seed | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  // So that a change in the last character reaches every bit.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
