/** The heap and the buffers that are alive, in MB. Needs --expose-gc. */
function liveMb() {
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function expectCount(what, found, expected) {
  if (found !== expected) throw new Error(`${what}: counted ${found} of ${expected}`);
}

const sumOver = (profile, pick) => [...profile.nodes()].reduce((sum, node) => sum + pick(node), 0);

module.exports = { expectCount, liveMb, sumOver };
