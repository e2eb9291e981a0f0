import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * A port that stays free until its server starts. It is below the range that the system hands to outgoing connections.
 * Tests in other processes leave it alone, because this one holds the UDP port of that number until it ends.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  const claim = createSocket('udp4').unref();
  const probe = createServer();
  try {
    await once(claim.bind(port, '127.0.0.1'), 'listening');
    await once(probe.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    claim.close();
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}
