// Reads summaries and event files with protobufjs, independently of the package.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import protobuf from 'protobufjs';
import { summaryFileWriter } from 'lanewise/tensorboard';
import { scratchFolder } from '../examples/node.js';
import { maskedCrc } from '../reference/summary.js';

const { root } = protobuf.parse(`
  syntax = "proto3";
  message Event {
    double wall_time = 1;
    int64 step = 2;
    oneof what { string file_version = 3; Summary summary = 5; SessionLog session_log = 7; }
  }
  message SessionLog { int32 status = 1; }
  message Summary { repeated Value value = 1; }
  message Value {
    string tag = 1;
    Metadata metadata = 9;
    oneof value { float simple_value = 2; Histogram histo = 5; }
  }
  message Metadata { string summary_description = 3; }
  message Histogram {
    double min = 1; double max = 2; double num = 3; double sum = 4; double sum_squares = 5;
    repeated double bucket_limit = 6; repeated double bucket = 7;
  }`);

function decode(name, bytes) {
  const type = root.lookupType(name);
  return type.toObject(type.decode(Buffer.from(bytes)), { longs: String, defaults: true });
}

export const decodeSummary = (bytes) => decode('Summary', bytes).value;

/** Throws at a wrong checksum, and at a torn last record unless `mayBeTorn`. */
export function decodeEvents(bytes, { mayBeTorn = false } = {}) {
  let rest = Buffer.from(bytes);
  function takeChecked(size) {
    const field = rest.subarray(0, size);
    if (rest.readUInt32LE(size) !== maskedCrc(field)) throw new Error('wrong checksum');
    rest = rest.subarray(size + 4);
    return field;
  }

  const events = [];
  while (rest.length >= 16 && rest.length >= 16 + rest.readUInt32LE(0)) {
    events.push(decode('Event', takeChecked(Number(takeChecked(8).readBigUInt64LE()))));
  }
  if (rest.length > 0 && !mayBeTorn) throw new Error(`${rest.length} bytes of a torn record`);
  return events;
}

/** `[tag, step, number or histogram]` for each value of the events. */
export const pointsOf = (events) =>
  events.flatMap(({ step, summary }) =>
    (summary?.value ?? []).map((value) => [
      value.tag,
      Number(step),
      value.simpleValue ?? value.histo,
    ]),
  );

/** A folder's files, in the order that TensorBoard reads them. */
export const filesIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));

export const eventsIn = (folder, options) =>
  filesIn(folder).flatMap((file) => decodeEvents(readFileSync(file), options));

export const pointsIn = (folder, options) => pointsOf(eventsIn(folder, options));

const scratch = scratchFolder();

/** A new, empty folder, in which `lanewise` resolves. */
export const newFolder = () => mkdtempSync(join(scratch, 'run-'));

/** Calls `log(writer, folder)` on a new writer, closes that, and gives the folder. */
export function logged(log, folder = newFolder(), options = undefined) {
  const writer = summaryFileWriter(folder, options);
  try {
    log(writer, folder);
  } finally {
    writer.close();
  }
  return folder;
}

/** Puts what `log(writer)` logs in `folder` as another process would: in a file after the others. */
export function addLaterFile(folder, log, author = 'elsewhere.1.v2') {
  const seconds = Number(/tfevents\.(\d+)/.exec(filesIn(folder).at(-1))[1]) + 1;
  copyFileSync(filesIn(logged(log))[0], join(folder, `events.out.tfevents.${seconds}.${author}`));
}
