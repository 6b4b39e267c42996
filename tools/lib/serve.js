import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** The headers that give a page threads. */
export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.md': 'text/markdown; charset=utf-8',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * A static host on loopback.
 * @param {Record<string, string>} folders by path prefix; the first that matches is taken
 * @param {object} [options]
 * @param {number} [options.port] any free one by default
 * @param {Record<string, string>} [options.headers]
 * @param {(path: string) => { status?: number, type?: string, body?: string } | undefined}
 *   [options.alter] gives what to send in place of the file's own status, type or body
 */
export async function serve(folders, { port = 0, headers, alter } = {}) {
  const server = createServer(async (request, response) => {
    // Parsing removes every `..`, and nothing is decoded afterwards, so a path stays in its folder.
    const url = new URL('http://localhost');
    url.pathname = (request.url ?? '').split('?')[0];
    const path = url.pathname.replace(/\/$/, '/index.html');
    const prefix = Object.keys(folders).find((candidate) => path.startsWith(candidate));
    const content =
      prefix &&
      (await readFile(join(folders[prefix], path.slice(prefix.length))).catch(() => undefined));
    const {
      status = content ? 200 : 404,
      type = TYPES[extname(path)] ?? 'text/plain',
      body = content,
    } = alter?.(path) ?? {};
    response.writeHead(status, { 'Content-Type': type, ...headers }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
