/**
 * Logs scalars and histograms. With the clock stopped at `SAMPLE_TIME`, a writer that is given
 * `SAMPLE_OPTIONS` must write the file in sample-run/, which version 0.1.0 wrote. Never rewrite it.
 */
export function logSampleRun(writer, scalarSummary) {
  writer.scalar('loss', 0.25, 0);
  writer.scalars({ loss: 0.125, 'eval/精度': 0.5 }, 1);
  writer.summary(scalarSummary(['loss', 'special'], [0.0625, Infinity]), 2n ** 40n);
  writer.histogram('weights', [0, 1, 1, 3, 4], 1, 4, 'The *last* layer');
  writer.histogram('constant', [2, 2], 1);
  writer.histogram('empty', [], 1);
}

/** Logs what the sample run has none of. */
export function logNotes(writer) {
  writer.hparams({ rate: 0.1, optimizer: 'adam', shuffle: true });
  writer.text('notes', '*Gewichte* ⚖', 3);
}

export const SAMPLE_TIME = 1_700_000_000_500;
export const SAMPLE_OPTIONS = { resumeFromStep: 0 };
export const SAMPLE_FILE = 'sample-run/events.out.tfevents.1700000000.sample.v2';
