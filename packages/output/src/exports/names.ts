import { BUILT_IN_COMPONENTS, type ComponentInfo } from '#core';
import { metricOf, shortHash } from '#formats/timemory';

const MAX_STEM_LENGTH = 64;
/** Our other files; what our extensions put after a stem; and the names of Windows' devices. */
const RESERVED =
  /^(profile|metadata|report|ctestnotes|functions)$|\.(tree|diff|flamegraph|baseline)$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/;

/**
 * The start of each component's file names, by id: `wall`, `attribute.db.rows`. A label that is unsafe, or that clashes
 * in any letter case, gets a hash of the id, so that a later run finds the same name.
 */
export function fileStems(components: readonly ComponentInfo[]): Map<string, string> {
  const wanted = [...BUILT_IN_COMPONENTS, ...components].map((info) => [info.id, metricOf(info).toLowerCase()]);
  const stems = new Map<string, string>();
  const taken = new Set<string>();
  for (const info of components) {
    const name = metricOf(info);
    const isBuiltIn = BUILT_IN_COMPONENTS.some(({ id, label }) => id === info.id && label === name);
    const isSafe =
      /^\w([\w.-]*\w)?$/.test(name) && name.length <= MAX_STEM_LENGTH && !RESERVED.test(name.toLowerCase());
    const isShared = wanted.some(([id, other]) => id !== info.id && other === name.toLowerCase());
    let stem = name;
    if (!isBuiltIn && (!isSafe || isShared)) {
      stem = `${name.replace(/\W+/g, '_').slice(0, MAX_STEM_LENGTH - 9)}-${shortHash(JSON.stringify(info.id))}`;
    }
    while (taken.has(stem.toLowerCase())) stem += '_';
    taken.add(stem.toLowerCase());
    stems.set(info.id, stem);
  }
  return stems;
}
