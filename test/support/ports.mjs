import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * These lie below the ports that the system hands out, one of which could go to another socket before its server is up.
 * A test file starts at a place of its own, and gives no port twice.
 */
const BLOCK = 200;
let next = 11_000 + BLOCK * (process.pid % 100);

async function isFree(port) {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return false;
    throw error;
  }
  await once(server.close(), 'close');
  return true;
}

/** Different ports of the loopback address that are free. */
export async function freePorts(count) {
  const ports = [];
  while (ports.length < count) {
    const port = next++;
    if (await isFree(port)) ports.push(port);
  }
  return ports;
}
