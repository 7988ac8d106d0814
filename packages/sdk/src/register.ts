// The preload: node --import otel-timemory/register app.js, or --require. It is set up by TIMEMORY_* variables.
//
// NODE_OPTIONS brings it into every Node below a command, however old, and whatever that may read. So this file
// imports nothing, keeps to syntax that they all can parse, and lets no error out.

function goOnWithout(cause: string): void {
  try {
    const line = cause.split('\n')[0];
    // biome-ignore lint/style/useNodejsImportProtocol: Node 12 does not know the prefix.
    require('fs').writeSync(2, `otel-timemory: this process is not profiled: ${line}\n`);
  } catch (_closed) {
    // There is no standard error to tell.
  }
}

try {
  // The newest part of Node that we need.
  if (typeof process.getBuiltinModule === 'function') require('./preload/start.js');
  else goOnWithout(`Node ${process.version} is too old. Use 20.19, 22.12 or later`);
} catch (error) {
  const { code, message, resource } = Object(error);
  const isDenied = code === 'ERR_ACCESS_DENIED';
  goOnWithout(isDenied ? `Node's permission model does not let it read ${resource}` : String(message));
}
