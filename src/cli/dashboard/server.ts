import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Failure, reasonFor } from '../failure.ts';
import { printNote } from '../terminal/print.ts';

/** A browser keeps saved work by address, so the port is the same each time. */
export const USUAL_PORT = 5520;
const LOOPBACK = '127.0.0.1';
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** Serves one page to this machine alone, until the signal comes. */
export async function servePage(
  page: string,
  { port, signal }: { port: number | undefined; signal: AbortSignal },
  onReady: (address: string) => void,
): Promise<void> {
  const server = createServer((request, response) => {
    const [status, refusal] = refusalOf(request) ?? [200];
    response.writeHead(status, { ...HEADERS, 'Content-Type': `text/${refusal ? 'plain' : 'html'}; charset=utf-8` });
    response.end(refusal ?? page);
  });
  await listen(server, port);
  onReady(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  if (!signal.aborted) await once(signal, 'abort');
  server.close();
  server.closeAllConnections();
  process.exitCode = 130;
}

/** Another site can point its own name at this machine. Its name then shows in the Host header. */
function refusalOf({ headers, method, url = '' }: IncomingMessage): [status: number, reason: string] | undefined {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '')) return [403, `Open this at ${LOOPBACK}.`];
  if (method !== 'GET' && method !== 'HEAD') return [405, 'This page can only be read.'];
  return url.split('?')[0] === '/' ? undefined : [404, 'Only the dashboard is here.'];
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port !== undefined) throw new Failure(`Cannot use port ${port}: ${reasonFor(error)}.`);
    printNote(
      `Port ${USUAL_PORT} is taken, so this dashboard has another, and will not list work that was saved there.`,
    );
    await listen(server, 0);
  }
}
