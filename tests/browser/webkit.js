// Puppeteer does not drive WebKit, so this speaks the three WebDriver commands that a test needs.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { webKitDriver } from '../../tools/lib/browsers.js';
import { freePort } from '../package/project.js';

/** Runs in the page, whose modules may still be loading. */
async function whenSet() {
  while (!globalThis.outcome) await new Promise((resolve) => setTimeout(resolve, 10));
  return globalThis.outcome;
}

/** The global `outcome` of a page, awaited, in a new WebKitGTK with these settings. */
export async function outcomeInWebKit(url, env) {
  const port = await freePort();
  const args = ['--auto-servernum', webKitDriver, '--host=127.0.0.1', `--port=${port}`];
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', args, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  const exited = once(driver, 'exit');

  async function command(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(50_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    while (!(await command('GET', '/status').catch(() => false))) {
      if (driver.exitCode !== null) throw new Error(`xvfb-run exited with ${driver.exitCode}`);
      await sleep(100);
    }
    const { sessionId } = await command('POST', '/session', { capabilities: {} });
    await command('POST', `/session/${sessionId}/url`, { url });
    const script = `return (${whenSet})()`;
    return await command('POST', `/session/${sessionId}/execute/sync`, { script, args: [] });
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
  }
}
