import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { jest } from '@jest/globals';
import { summaryFileWriter } from 'lanewise/tensorboard';
import { runNode } from '../examples/node.js';
import { range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import {
  decodeEvents,
  eventsIn,
  filesIn,
  logged,
  newFolder,
  pointsIn,
  pointsOf,
} from './events.js';
import { limitRoom } from './full-disk.js';

useLanewise();
afterEach(() => jest.restoreAllMocks());

const stepsIn = (folder, options) => pointsIn(folder, options).map(([, step]) => step);
const testOnPosix = process.platform === 'win32' ? test.skip : test;

/** The path of a program that runs `body` after `init`, with `folder` set. */
function program(folder, body) {
  const path = join(newFolder(), 'program.mjs');
  const text = `
    import fs from 'node:fs';
    import { init } from 'lanewise';
    import { summaryFileWriter } from 'lanewise/tensorboard';
    const folder = ${JSON.stringify(folder)};
    await init({ threads: 1 });
    ${body}`;
  fs.writeFileSync(path, text);
  return path;
}

describe('points that were never flushed survive', () => {
  test.each([
    ['the end of the program', '', [0, null]],
    ['process.exit', 'process.exit(3)', [3, null]],
    ['an uncaught exception', 'throw new Error()', [1, null]],
  ])('%s', async (_, ending, exit) => {
    const folder = newFolder();
    const body = `
      const writer = summaryFileWriter(folder);
      for (let step = 0; step < 100; step++) writer.scalar('a', 1, step);
      ${ending}`;
    const child = spawn(process.execPath, [program(folder, body)], { stdio: 'ignore' });
    expect(await once(child, 'exit')).toEqual(exit);
    expect(stepsIn(folder)).toEqual(range(0, 99));
  });

  test('kill -9 in a loop that never yields, and the restart goes on from them', async () => {
    const folder = newFolder();
    const body = `
      const writer = summaryFileWriter(folder);
      for (let step = 0; ; step++) {
        writer.scalar('a', 1, step);
        fs.writeSync(1, '.');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.05);
      }`;
    const child = spawn(process.execPath, [program(folder, body)]);
    let returned = 0;
    child.stdout.on('data', (dots) => (returned += dots.length) > 300 && child.kill('SIGKILL'));
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);

    const { length } = stepsIn(folder, { mayBeTorn: true });
    expect(length).toBeGreaterThanOrEqual(returned);
    logged((writer) => writer.scalar('a', 1, length), folder);
    expect(stepsIn(folder, { mayBeTorn: true })).toEqual(range(0, length));
  });
});

test('processes and worker threads that start in the same second each get their own files', async () => {
  const folder = newFolder();
  const body = `
    Date.now = () => 1_700_000_000_000;
    const tag = process.argv.at(-1);
    for (let step = 0; step < 200; step++) {
      const writer = summaryFileWriter(folder, {});
      writer.scalar(tag, 1, step);
    }`;
  const path = program(folder, body);
  const [processes, threads] = [
    ['p1', 'p2', 'p3'],
    ['t1', 't2', 't3'],
  ];
  await Promise.all([
    ...processes.map((tag) => runNode([path, tag])),
    ...threads.map((tag) => once(new Worker(path, { argv: [tag], execArgv: [] }), 'exit')),
  ]);

  const files = filesIn(folder).map((file) => pointsOf(decodeEvents(fs.readFileSync(file))));
  for (const points of files) expect(new Set(points.map(([tag]) => tag)).size).toBeLessThan(2);
  // Each of the six gets past each of the five others at most 16 times.
  expect(files.length).toBeLessThanOrEqual(6 * (1 + 5 * 16));
  for (const tag of [...processes, ...threads]) {
    const steps = files
      .flat()
      .filter(([own]) => own === tag)
      .map(([, step]) => step);
    expect(steps).toEqual(range(0, 199));
  }
});

test('a name that is taken after the folder was read is left alone', () => {
  jest.spyOn(Date, 'now').mockReturnValue(1_700_000_000_000);
  const [earlier] = filesIn(logged((writer) => writer.scalar('a', 1, 0)));
  const folder = newFolder();
  fs.copyFileSync(earlier, join(folder, basename(earlier)));
  jest.spyOn(fs, 'readdirSync').mockReturnValueOnce([]);
  logged((writer) => writer.scalar('a', 1, 1), folder);
  expect(stepsIn(folder)).toEqual([0, 1]);
});

describe('flush', () => {
  testOnPosix('syncs the file, and once each folder that gained an entry', () => {
    const synced = [];
    jest.spyOn(fs, 'fsyncSync').mockImplementation((fd) => synced.push(fs.fstatSync(fd).ino));
    const inodes = (...paths) => paths.map((path) => fs.statSync(path).ino);
    const top = newFolder();
    logged(
      (writer, folder) => {
        writer.flush();
        expect(synced.splice(0)).toEqual(inodes(filesIn(folder)[0], folder, dirname(folder), top));
        writer.scalar('a', 1, 1);
        writer.flush();
        expect(synced).toEqual(inodes(filesIn(folder)[0]));
      },
      join(top, 'runs/first'),
    );
  });

  test.each(['flush', 'close'])("reports the disk's failure from %s", (op) => {
    logged((writer, folder) => {
      jest.spyOn(fs, 'fsyncSync').mockImplementationOnce(() => {
        throw Object.assign(new Error('i/o error'), { code: 'EIO' });
      });
      expect(() => writer[op]()).toThrow(`${op}: cannot write to ${filesIn(folder)[0]}: i/o error`);
    });
  });
});

describe('a write that fails', () => {
  test('names a folder that cannot be made', () => {
    const file = join(newFolder(), 'file');
    fs.writeFileSync(file, '');
    const folder = join(file, 'run');
    expect(() => summaryFileWriter(folder)).toThrow(
      `summaryFileWriter: cannot write to ${folder}: ENOTDIR`,
    );
  });

  test('leaves no file if the disk is full from the start', () => {
    const folder = newFolder();
    limitRoom(10);
    expect(() => summaryFileWriter(folder)).toThrow(
      expect.objectContaining({ code: 'ENOSPC', path: folder }),
    );
    expect(filesIn(folder)).toEqual([]);
  });

  test.each([0, 1, 12, 30])('with %i bytes left spares earlier and later records', (bytes) => {
    const log = (writer, folder) => {
      writer.scalar('a', 1, 1);
      const limit = limitRoom(bytes);
      expect(() => writer.scalar('a', 1, 2)).toThrow(
        `scalar: cannot write to ${filesIn(folder)[0]}: ENOSPC`,
      );
      expect(() => writer.histogram('b', [1, 2], 3)).toThrow(
        `histogram: cannot write to ${folder}: ENOSPC`,
      );
      writer.flush();
      expect(stepsIn(folder)).toEqual([1]);
      limit.mockRestore();
      writer.scalar('a', 1, 4);
      writer.scalar('a', 1, 5);
    };
    const folder = logged(log, newFolder(), { resumeFromStep: 1 });
    expect(stepsIn(folder)).toEqual([1, 4, 5]);
    expect(filesIn(folder)).toHaveLength(2);
    // Another START would void step 1.
    expect(eventsIn(folder).filter(({ sessionLog }) => sessionLog)).toHaveLength(2);
  });

  test('is completed if it only fell short, and reported if it stalls', () => {
    const { writeSync } = fs;
    const folder = logged((writer) => {
      const write = jest.spyOn(fs, 'writeSync');
      write.mockImplementation((fd, bytes, offset, size, position) =>
        writeSync(fd, bytes, offset, Math.min(size, 7), position),
      );
      writer.scalar('a', 1, 1);
      write.mockReturnValue(0);
      expect(() => writer.scalar('a', 1, 2)).toThrow(/cannot write to .*: only 0 of \d+ bytes/);
    });
    expect(stepsIn(folder)).toEqual([1]);
  });

  testOnPosix('at a real file-size limit loses only the points that threw', async () => {
    const folder = newFolder();
    const body = `
      const writer = summaryFileWriter(folder);
      const failures = {};
      for (let step = 0; step < 200; step++) {
        try {
          writer.scalar('loss', 1, step);
        } catch (error) {
          failures[step] = error.message;
        }
      }
      console.log(JSON.stringify(failures));`;
    const limited = [
      '-c',
      'ulimit -f 2 && exec "$@"',
      'sh',
      process.execPath,
      program(folder, body),
    ];
    const failures = JSON.parse((await promisify(execFile)('sh', limited)).stdout);

    const fullFiles = filesIn(folder).slice(0, Object.keys(failures).length);
    expect(fullFiles.length).toBeGreaterThan(2);
    expect(Object.values(failures)).toEqual(
      fullFiles.map((file) => expect.stringContaining(`${file}: EFBIG`)),
    );
    expect(stepsIn(folder)).toEqual(range(0, 199).filter((step) => !(step in failures)));
  });
});
