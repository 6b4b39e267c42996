// An event file's name is a time in seconds, and then its author: a host, a process and a suffix.

const NAME = /^events\.out\.tfevents\.(\d{10})(.*)/s;

/** Empty if `name` is not that of an event file. @param {string} name */
export const authorOf = (name) => NAME.exec(name)?.[2] ?? '';

/**
 * A name that sorts after the `others`, since TensorBoard reads files in order of name. Its time
 * moves on from theirs if the clock has not.
 * @param {string[]} others @param {string} author
 */
export function nextFileName(others, author) {
  let seconds = Math.floor(Date.now() / 1000);
  for (const name of others) {
    const match = NAME.exec(name);
    if (match) seconds = Math.max(seconds, Number(match[1]) + 1);
  }
  return `events.out.tfevents.${String(seconds).padStart(10, '0')}.${author}`;
}
