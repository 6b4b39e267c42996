import { init } from 'lanewise';
import { mountBenchmark } from './panels/benchmark.js';
import { mountL2Loss } from './panels/l2-loss.js';
import { mountLogSoftmax } from './panels/log-softmax.js';
import { mountNextToken } from './panels/next-token.js';
import { mountSampler } from './panels/sampler.js';
import { mountScalarSummary } from './panels/scalar-summary.js';
import { mountTraining } from './panels/training.js';
import { mountXlog1py } from './panels/xlog1py.js';
import { find, messageOf } from './ui/dom.js';
import { plural } from './ui/format.js';
import { copyButton, highlight } from './ui/listing.js';
import { holdPlace } from './ui/place.js';

async function mountPanels() {
  const started = await init();
  mountSampler(mountL2Loss());
  mountLogSoftmax();
  mountXlog1py();
  mountScalarSummary();
  await Promise.all([mountNextToken(), mountTraining(), mountBenchmark(started)]);
  return started;
}

for (const code of document.querySelectorAll('#get-started .listing code')) {
  code.replaceChildren(...highlight(code.textContent));
  code.closest('.listing')?.querySelector('.bar')?.append(copyButton(code));
}

const status = find('#status');
const mounting = mountPanels();
holdPlace('section', mounting);
try {
  const { threads } = await mounting;
  status.textContent = `Running here, on ${plural(threads, 'thread')}`;
  status.className = 'ready';
} catch (error) {
  status.textContent = messageOf(error);
  status.className = 'failed';
}
