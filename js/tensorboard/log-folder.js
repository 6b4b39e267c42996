// Decides which file of a folder a record goes to.
//
// TensorBoard reads a folder's files one after another, in order of name, and hides points that it
// meets out of order. So all of a thread's writers in a folder append to one file, and move on to a
// new one together.

import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, realpathSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { threadId } from 'node:worker_threads';
import { concat, versionRecord } from './encode.js';
import { EventFile } from './event-file.js';
import { authorOf, nextFileName } from './file-name.js';

/** A program may log to any number of folders, and never close a writer. */
const MAX_OPEN_FILES = 32;
/** Looking at the folder costs as much as dozens of records, so it is done only this often. */
const CHECK_MILLIS = 100;
/** Two processes that log side by side would otherwise overtake each other's files for ever. */
const MAX_OVERTAKES = 16;

/** By real path. @type {Map<string, LogFolder>} */
const folders = new Map();
/** Those whose file is open, the earliest opened first. @type {Set<LogFolder>} */
const openFolders = new Set();

/** @param {string} op @param {string} path @param {any} cause */
function cannotWrite(op, path, cause) {
  const error = new Error(`${op}: cannot write to ${path}: ${cause.message}`, { cause });
  return Object.assign(error, { code: cause.code, path });
}

/** Makes `folder` if need be, and gives the folders that gained an entry. @param {string} folder */
function makeFolder(folder) {
  const firstMade = mkdirSync(folder, { recursive: true });
  const changed = [];
  while (firstMade !== undefined && folder.length >= firstMade.length) {
    changed.push((folder = dirname(folder)));
  }
  return changed;
}

/**
 * Has the system put a file, or a folder's entries, on disk, unless it has been deleted.
 * @param {string} path @param {'file' | 'folder'} kind
 */
function sync(path, kind) {
  let fd;
  try {
    fsyncSync((fd = openSync(path, kind === 'file' ? 'r+' : 'r')));
  } catch (error) {
    const { code } = /** @type {any} */ (error);
    // Not every system can sync a folder, so there only the disk's own failures count.
    if (kind === 'file' ? code !== 'ENOENT' : /^(EIO|ENOSPC|EDQUOT)$/.test(code)) throw error;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** The sink of every writer that this thread has in one folder. */
export class LogFolder {
  #path;
  #suffix = '';
  /** Unset until the first record, and when the next must start a new file. @type {EventFile | undefined} */
  #file;
  #lastName = '';
  #checkedAt = -Infinity;
  /** How often a new file was started to get past each other author's. @type {Map<string, number>} */
  #overtakes = new Map();
  /** The paths that `flush` has to sync. @type {Map<string, 'file' | 'folder'>} */
  #unsynced = new Map();

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }

  /**
   * The folder at `logdir`, however that is spelled, with a file that now ends in `records`.
   * @param {string} op @param {string} logdir
   * @param {string} suffix For the name of any new file.
   * @param {Uint8Array} records
   */
  static open(op, logdir, suffix, records) {
    versionRecord(op); // Before `init` this throws, and so no folder is made.
    let path = resolve(logdir);
    let changed;
    try {
      changed = makeFolder(path);
      path = realpathSync.native(path);
    } catch (cause) {
      throw cannotWrite(op, path, cause);
    }
    const folder = folders.get(path) ?? new LogFolder(path);
    folders.set(path, folder);
    folder.#suffix = suffix;
    folder.#check(op);
    folder.append(op, records);
    for (const parent of changed) folder.#unsynced.set(parent, 'folder');
    return folder;
  }

  /** @param {string} op @param {Uint8Array} records */
  append(op, records) {
    if (!(Math.abs(Date.now() - this.#checkedAt) < CHECK_MILLIS)) this.#check(op);
    const file = this.#file;
    if (!file) return this.#startFile(op, records);
    try {
      file.append(records);
    } catch (cause) {
      // A running TensorBoard may hold the torn part, and would join it to whatever came next.
      this.#file = undefined;
      throw cannotWrite(op, file.path, cause);
    }
  }

  /** Also gives up the file's descriptor: opening it again costs far less than this. @param {string} op */
  flush(op) {
    this.#release(op);
    for (const [path, kind] of this.#unsynced) {
      try {
        sync(path, kind);
      } catch (cause) {
        throw cannotWrite(op, path, cause);
      }
    }
    this.#unsynced.clear();
  }

  /** @param {string} op */
  #release(op) {
    if (!openFolders.has(this)) return;
    try {
      this.#leaveDeletedFile(op);
    } finally {
      openFolders.delete(this);
      this.#checkedAt = -Infinity;
      this.#file?.release();
    }
  }

  /** Gets ready to append, and leaves the file if TensorBoard would miss what is added to it. @param {string} op */
  #check(op) {
    if (!openFolders.has(this)) {
      const [earliest] = openFolders;
      if (openFolders.size >= MAX_OPEN_FILES) earliest.#release(op);
      openFolders.add(this);
    }
    this.#leaveDeletedFile(op);
    if (this.#file && this.#shouldOvertake(op)) this.#leaveFile();
    if (this.#file) this.#unsynced.set(this.#file.path, 'file');
    this.#checkedAt = Date.now();
  }

  /** Copies to a new file what may have been written since the deletion. @param {string} op */
  #leaveDeletedFile(op) {
    let records;
    try {
      if (!this.#file || this.#file.isIntact()) return;
      records = this.#file.recordsAtRisk();
    } catch (cause) {
      this.#leaveFile();
      throw cannotWrite(op, this.#path, cause);
    }
    this.#leaveFile();
    if (records) this.#startFile(op, records);
  }

  /** Whether another process or thread has started a later file. @param {string} op */
  #shouldOvertake(op) {
    let names;
    try {
      names = readdirSync(this.#path);
    } catch (cause) {
      throw cannotWrite(op, this.#path, cause);
    }
    const latest = names.reduce((a, b) => (b > a && authorOf(b) ? b : a), this.#lastName);
    if (latest === this.#lastName) return false;
    const count = this.#overtakes.get(authorOf(latest)) ?? 0;
    this.#overtakes.set(authorOf(latest), count + 1);
    return count < MAX_OVERTAKES;
  }

  #leaveFile() {
    const file = this.#file;
    this.#file = undefined;
    file?.release();
  }

  /** @param {string} op @param {Uint8Array} records */
  #startFile(op, records) {
    const content = concat([versionRecord(op), records]);
    try {
      const changed = makeFolder(this.#path);
      const file = (this.#file = this.#createNext(content));
      this.#lastName = basename(file.path);
      this.#unsynced.set(file.path, 'file');
      for (const folder of [this.#path, ...changed]) this.#unsynced.set(folder, 'folder');
    } catch (cause) {
      throw cannotWrite(op, this.#path, cause);
    }
  }

  /** @param {Uint8Array} content */
  #createNext(content) {
    const host = hostname().replace(/[^\w.-]/g, '_');
    const author = `${host}.${process.pid}${threadId ? `-${threadId}` : ''}${this.#suffix}`;
    // A running TensorBoard remembers the last name, even if that file has been deleted.
    const taken = [this.#lastName, ...readdirSync(this.#path)];
    for (;;) {
      const name = nextFileName(taken, author);
      try {
        return new EventFile(join(this.#path, name), content);
      } catch (error) {
        // The name has been taken since the folder was read.
        if (/** @type {any} */ (error).code !== 'EEXIST') throw error;
        taken.push(name);
      }
    }
  }
}
