import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { spawn } from 'cross-spawn';
import { root } from '../../tools/lib/shell.js';

/** The path of a development dependency's command. */
export const tool = (name) => join(root, 'node_modules/.bin', name);

/** For a test that reads /proc, or sets Linux's limits. */
export const onLinux = (...args) => (process.platform === 'linux' ? test : test.skip)(...args);

/** A loopback port for a server that cannot choose its own. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A user's project, in a folder outside the checkout that lasts as long as the test file. */
export function useProject(parent = tmpdir()) {
  const start = (program, args, options) =>
    spawn(program, args, {
      cwd: project.folder,
      stdio: ['ignore', 'pipe', 'pipe'],
      ...options,
      env: { ...process.env, ...options.env },
    });

  const project = {
    path: (...parts) => join(project.folder, ...parts),

    write(files) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(project.path(name)), { recursive: true });
        writeFileSync(project.path(name), content);
      }
    },

    /** Runs a program to its end. One that fails or does not exit is an error. */
    async run(program, args, options) {
      const child = start(program, args, { timeout: 50_000, ...options });
      const [stdout, stderr, [status, signal]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      if (status === 0) return { stdout, stderr };
      throw new Error(`${program} failed (${signal ?? status})\n${stderr}\n${stdout}`);
    },

    /** Runs a server while `visit` uses the loopback address that it prints. */
    async serve(program, args, visit, options) {
      const server = start(program, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
      const exited = once(server, 'exit');
      try {
        for await (const line of createInterface(server.stdout)) {
          const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
          if (address) return await visit(address);
        }
        throw new Error(`${program} printed no address`);
      } finally {
        server.kill();
        await exited;
      }
    },

    /** Runs a program that prints JSON, and no warning. */
    async output(program, ...args) {
      const { stdout, stderr } = await project.run(program, args);
      expect(stderr).toBe('');
      return JSON.parse(stdout);
    },

    install: (...args) =>
      project.run('npm', ['install', '--offline', '--no-audit', '--no-fund', ...args]),
  };

  beforeAll(() => {
    // The space and the accent catch a path that is taken for a URL, or the reverse.
    project.folder = realpathSync(mkdtempSync(join(parent, 'lanewise café-')));
    project.write({ 'package.json': '{ "name": "app", "private": true }' });
  });
  afterAll(() => rmSync(project.folder, { recursive: true, force: true }));
  return project;
}

/** A project that has installed the package's tarball. */
export function useInstalledPackage(parent) {
  const project = useProject(parent);
  beforeAll(async () => {
    const { stdout } = await project.run('npm', ['pack', '--silent', root]);
    project.tarball = project.path(stdout.trim());
    await project.install('--no-package-lock', project.tarball);
  });
  return project;
}
