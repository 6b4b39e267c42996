// Which file of a folder the points go to.
import fs from 'node:fs';
import { basename, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { summaryFileWriter, tensorBoard } from 'lanewise/tensorboard';
import { range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import {
  addLaterFile,
  decodeEvents,
  eventsIn,
  filesIn,
  logged,
  newFolder,
  pointsOf,
} from './events.js';

useLanewise();
beforeEach(() => jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

const stepsByFile = (folder) =>
  filesIn(folder).map((file) =>
    pointsOf(decodeEvents(fs.readFileSync(file))).map(([, step]) => step),
  );
const logStep = (step) => (writer) => writer.scalar('a', 1, step);
const remove = (path) => fs.rmSync(path, { recursive: true });

/** Stops the clock, and gives a function that moves it on. */
function stopClock() {
  let now = 1_700_000_000_000;
  jest.spyOn(Date, 'now').mockImplementation(() => now);
  return (millis) => (now += millis);
}

describe('writers in one folder share a file', () => {
  test('however the folder is spelled, and whatever their options', () => {
    const [folder, link] = [newFolder(), join(newFolder(), 'link')];
    fs.symlinkSync(folder, link, 'junction');
    const writers = [
      summaryFileWriter(folder),
      summaryFileWriter(link, {}),
      summaryFileWriter(relative('.', folder), 10, 10, '.other'),
      summaryFileWriter(`${folder}/./`, { resumeFromStep: 0 }),
    ];
    for (const step of range(0, 7)) writers[step % 4].scalar('a', 1, step);
    writers[0].close();
    writers[1].scalar('a', 1, 8);
    expect(stepsByFile(folder)).toEqual([range(0, 8)]);
  });

  test.each([
    ['closed', (writer) => writer.close()],
    ['left open', () => {}],
  ])('when one is opened at each step, and %s', (_, finish) => {
    const folder = newFolder();
    for (const step of range(0, 299)) {
      const writer = summaryFileWriter(folder);
      writer.scalar('a', 1, step);
      finish(writer);
    }
    expect(stepsByFile(folder)).toEqual([range(0, 299)]);
  });

  test('in which resumeFromStep comes between the old points and the new', () => {
    const folder = logged(logStep(9));
    logged(logStep(5), folder, { resumeFromStep: 5 });
    const events = eventsIn(folder).slice(1);
    expect(
      events.map(({ sessionLog, step }) => `${sessionLog ? 'start' : 'point'} ${step}`),
    ).toEqual(['point 9', 'start 5', 'start 5', 'point 5']);
  });

  test('but not once something else has changed it', () => {
    const folder = logged(logStep(0));
    fs.truncateSync(filesIn(folder)[0], 40);
    logged(logStep(1), folder);
    expect(stepsByFile(folder)).toEqual([[], [1]]);
  });
});

describe("another process's later file", () => {
  test('is followed by a new one, though the clock stands still or goes back', () => {
    const wait = stopClock();
    const folder = logged(logStep(0));
    for (const step of [1, 3, 5]) {
      addLaterFile(folder, logStep(step), 'zzz.1.v2');
      logged(logStep(step + 1), folder);
      wait(-1e9);
    }
    expect(stepsByFile(folder)).toEqual(range(0, 6).map((step) => [step]));
  });

  test('is noticed by an open writer, and other files are not', () => {
    const wait = stopClock();
    const folder = logged((writer, folder) => {
      addLaterFile(folder, logStep(0));
      wait(100);
      writer.scalar('a', 1, 1);
      fs.writeFileSync(join(folder, 'notes.txt'), '');
      wait(100);
      writer.scalar('a', 1, 2);
    });
    expect(stepsByFile(folder)).toEqual([[], [0], [1, 2], []]);
  });

  test('is followed only 16 times, if it is always the same process', () => {
    const folder = logged(() => {});
    const ownFiles = () => filesIn(folder).filter((file) => !file.includes('elsewhere'));
    for (const step of range(1, 20)) {
      addLaterFile(folder, () => {});
      logged(logStep(step), folder);
    }
    expect(ownFiles()).toHaveLength(1 + 16);
    addLaterFile(folder, () => {}, 'elsewhere.2.v2');
    logged(logStep(21), folder);
    expect(ownFiles()).toHaveLength(1 + 17);
    expect(stepsByFile(folder).flat()).toEqual(range(1, 21));
  });
});

describe('after the folder is deleted', () => {
  test.each(['flush', 'close'])('points logged at once are stored by %s', (op) => {
    stopClock();
    logged((writer, folder) => {
      const [before] = filesIn(folder);
      remove(folder);
      writer.scalar('a', 1, 1);
      writer.scalar('a', 1, 2);
      writer[op]();
      expect(stepsByFile(folder)).toEqual([[1, 2]]);
      expect(basename(filesIn(folder)[0]) > basename(before)).toBe(true);
    });
  });

  test('points logged later are stored at once, and the old ones stay deleted', async () => {
    const folder = newFolder();
    const writer = summaryFileWriter(folder);
    writer.scalar('a', 1, 1);
    await sleep(110);
    remove(folder);
    writer.scalar('a', 1, 2);
    expect(stepsByFile(folder)).toEqual([[2]]);
  });

  test('closing an idle writer does not bring it back', async () => {
    const folder = newFolder();
    const writer = summaryFileWriter(folder);
    writer.scalar('a', 1, 1);
    await sleep(30);
    remove(folder);
    writer.close();
    expect(fs.existsSync(folder)).toBe(false);
  });

  test('a new writer starts afresh, and an old one joins it', async () => {
    const folder = newFolder();
    const old = summaryFileWriter(folder);
    old.scalar('a', 1, 1);
    // Within one tick of the file system's clock, a point may have come after the deletion.
    await sleep(30);
    remove(folder);
    logged(logStep(2), folder);
    old.scalar('a', 1, 3);
    old.close();
    expect(stepsByFile(folder)).toEqual([[2, 3]]);
  });

  test('a new writer keeps what an old one has logged since', () => {
    stopClock();
    const folder = logged((old, folder) => {
      remove(folder);
      old.scalar('a', 1, 1);
      logged(logStep(2), folder);
    });
    expect(stepsByFile(folder)).toEqual([[1, 2]]);
  });

  test('close throws if it cannot be made again', () => {
    stopClock();
    const folder = newFolder();
    const writer = summaryFileWriter(folder);
    remove(folder);
    fs.writeFileSync(folder, '');
    writer.scalar('a', 1, 1);
    expect(() => writer.close()).toThrow(`close: cannot write to ${folder}: EEXIST`);
  });
});

test('a folder that is renamed keeps its points, and the writer carries on at the old name', () => {
  const moved = join(newFolder(), 'moved');
  const folder = logged((writer, folder) => {
    writer.scalar('a', 1, 1);
    writer.flush();
    fs.renameSync(folder, moved);
    writer.scalar('a', 1, 2);
  });
  expect([moved, folder].map(stepsByFile)).toEqual([[[1]], [[2]]]);
});

describe('descriptors', () => {
  /** Gives a function that counts those opened from now on, and still open. */
  function watchDescriptors() {
    const { openSync, closeSync } = fs;
    const open = new Set();
    jest.spyOn(fs, 'openSync').mockImplementation((...args) => {
      const fd = openSync(...args);
      open.add(fd);
      return fd;
    });
    jest.spyOn(fs, 'closeSync').mockImplementation((fd) => (open.delete(fd), closeSync(fd)));
    return () => open.size;
  }

  test('number 32 at most, however many writers are open', () => {
    const countOpen = watchDescriptors();
    const folders = range(1, 100).map(() => newFolder());
    const writers = folders.map((folder) => summaryFileWriter(folder));
    for (const step of [0, 1]) writers.forEach(logStep(step));
    expect(countOpen()).toBe(32);
    for (const writer of writers) writer.close();
    expect(countOpen()).toBe(0);
    expect(folders.map(stepsByFile)).toEqual(folders.map(() => [[0, 1]]));
  });

  test('are not held by a callback between fits', async () => {
    const countOpen = watchDescriptors();
    const callback = tensorBoard(newFolder());
    await callback.onEpochEnd(0, { loss: 1, val_loss: 2 });
    expect(countOpen()).toBe(2);
    await callback.onTrainEnd();
    expect(countOpen()).toBe(0);
  });
});
