// Serves the demo: npm run demo [-- --port 8080]

import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ISOLATED, serve } from '../tools/lib/serve.js';
import { HOSTED } from './manual/files.js';

/** @param {string} path */
const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

/** These share a folder with the page's files, but are for Node. */
const NOT_THE_PAGES = /^\/((web\/)?server\.js|js\/dist\/node[^/]*)$/i;

const manual = Object.fromEntries(HOSTED.map((path) => [`/${path}`, folder(`../${path}`)]));

try {
  const { values } = parseArgs({ options: { port: { type: 'string', default: '0' } } });
  const { origin } = await serve(
    { ...manual, '/js/dist/': folder('../js/dist'), '/': folder('.') },
    {
      port: Number(values.port),
      headers: ISOLATED,
      alter: (path) => (NOT_THE_PAGES.test(path) ? { status: 404, body: '' } : undefined),
    },
  );
  console.log(`The demo is at ${origin}/ (Ctrl+C to stop)`);
} catch (error) {
  console.error(`Cannot serve the demo: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
