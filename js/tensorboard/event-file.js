// One event file on disk.

import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statSync,
  unlinkSync,
  writeSync,
} from 'node:fs';

const { O_CREAT, O_EXCL, O_RDWR } = constants;

/** For cleaning up after a failure, which is the one to report. @param {() => void} step */
function attempt(step) {
  try {
    step();
  } catch {
    // Readers skip a torn last record and an empty file.
  }
}

/** Each record goes to the system before `append` returns, so it outlives the process. */
export class EventFile {
  /** Unset after `release`. @type {number | undefined} */
  #fd;
  /** The bytes of whole records. */
  #size = 0;
  /** What `#size` was when the file was last seen to exist. */
  #seenSize = 0;

  /**
   * Creates the file with `records`, or leaves none.
   * @param {string} path @param {Uint8Array} records
   */
  constructor(path, records) {
    this.path = path;
    this.#fd = openSync(path, O_RDWR | O_CREAT | O_EXCL);
    try {
      this.append(records);
    } catch (error) {
      attempt(() => unlinkSync(path));
      throw error;
    }
    this.#seenSize = this.#size;
  }

  /** Writes all of `records`, or cuts off what it wrote and throws. @param {Uint8Array} records */
  append(records) {
    const fd = (this.#fd ??= openSync(this.path, O_RDWR));
    const { length } = records;
    try {
      // A write that falls short is carried on, to finish or to learn why it cannot.
      for (let done = 0; done < length;) {
        const written = writeSync(fd, records, done, length - done, this.#size + done);
        if (written === 0) throw new Error(`only ${done} of ${length} bytes were written`);
        done += written;
      }
    } catch (error) {
      attempt(() => ftruncateSync(fd, this.#size));
      attempt(() => this.release());
      throw error;
    }
    this.#size += length;
  }

  /** Whether the file is still at its path, as it was written. */
  isIntact() {
    const found = statSync(this.path, { throwIfNoEntry: false });
    if (found?.size !== this.#size) return false;
    if (this.#fd !== undefined && fstatSync(this.#fd).ino !== found.ino) return false;
    this.#seenSize = this.#size;
    return true;
  }

  /** The records that may have been written after the file was deleted, which raises no error. */
  recordsAtRisk() {
    if (this.#fd === undefined) return undefined;
    // Deleting a file sets only its ctime; writing to it sets both times.
    const { nlink, ctimeMs, mtimeMs } = fstatSync(this.#fd);
    if (nlink > 0 || ctimeMs > mtimeMs || this.#size === this.#seenSize) return undefined;
    const records = new Uint8Array(this.#size - this.#seenSize);
    readSync(this.#fd, records, 0, records.length, this.#seenSize);
    return records;
  }

  /** Closes the descriptor. The next `append` opens another. */
  release() {
    const fd = this.#fd;
    this.#fd = undefined;
    if (fd !== undefined) closeSync(fd);
  }
}
