import fs from 'node:fs';
import { jest } from '@jest/globals';

const { writeSync } = fs;

/** Makes `fs.writeSync` act as on a disk with `room` bytes left, until the mock is restored. */
export function limitRoom(room) {
  return jest.spyOn(fs, 'writeSync').mockImplementation((fd, bytes, offset, size, position) => {
    if (room === 0) {
      throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
    }
    const written = writeSync(fd, bytes, offset, Math.min(size, room), position);
    room -= written;
    return written;
  });
}
