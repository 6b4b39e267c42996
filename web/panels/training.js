import { summaryFileWriter } from 'lanewise/tensorboard';
import { makeData } from '../code/spirals.js';
import { train } from '../code/training.js';
import { button, download, el } from '../ui/dom.js';
import { elementsOf, field, readAll } from '../ui/form.js';
import { formatCount, formatNumber } from '../ui/format.js';
import { fillPanel, readout } from '../ui/panel.js';
import { between, wholeBetween } from '../ui/parse.js';
import { createPlot } from '../ui/plot.js';
import { joinModules, literal } from '../ui/program.js';
import { createClassMap } from './class-map.js';
import { seedField } from './seed-field.js';

/** @typedef {Parameters<typeof train>[2]} Settings */
/** @typedef {ReturnType<typeof import('../../js/tensorboard/browser.js').summaryFileWriter>} Writer */

/** Few enough to watch the model learn. */
const STEPS_A_FRAME = 2;

const LABELS = { rate: 'Learning rate', decay: 'Weight decay', steps: 'Steps', seed: 'Seed' };

/** The old settings that differ from the new, in words. @param {Settings} old @param {Settings} now */
const changesFrom = (old, now) =>
  /** @type {(keyof Settings)[]} */ (Object.keys(LABELS))
    .filter((name) => old[name] !== now[name])
    .map((name) => `${LABELS[name].toLowerCase()} ${old[name]}`);

// Descent diverges once rate · decay passes 2, and these limits keep it at 1 or less.
const makeFields = () => ({
  rate: field({
    name: 'rate',
    label: LABELS.rate,
    value: '1',
    parse: between(0, 100),
    track: { min: -1, max: 2, step: 0.1, log: true },
  }),
  decay: field({
    name: 'decay',
    label: LABELS.decay,
    value: '0.0001',
    parse: between(0, 0.01),
    track: { min: -6, max: -2, step: 0.25, log: true },
  }),
  steps: field({
    name: 'steps',
    label: LABELS.steps,
    value: '300',
    parse: wholeBetween(1, 10_000),
    track: { min: 50, max: 2000, step: 50 },
  }),
  seed: seedField('1'),
});

/** @param {{ imports: string, body: string }} modules @param {Settings} settings */
const program = ({ imports, body }, settings) => `\
${imports}
import { summaryFileWriter } from 'lanewise/tensorboard';

await init();
const settings = ${literal(settings)};

${body}

const writer = summaryFileWriter('logs/spirals'); // tensorboard --logdir logs
for (const { step, loss, heldOutAccuracy } of train(writer, makeData(), settings)) {
  if (step === settings.steps) console.log({ step, loss, heldOutAccuracy });
}
writer.close();
`;

export async function mountTraining() {
  const modules = await joinModules(['training', 'spirals']);
  const data = makeData();
  const fields = makeFields();
  const map = createClassMap(data.training.points);
  const plot = createPlot({
    title: 'Loss',
    height: 260,
    xLabel: 'step',
    xTicks: 'whole',
    series: [{ label: '', color: 'accent', style: 'line' }],
  });
  const figures = readout({ step: 'Step', loss: 'Loss', accuracy: 'Held-out accuracy' });

  /** A run that has taken no step yet. @param {Settings} settings */
  function begin(settings) {
    const writer = /** @type {Writer} */ (/** @type {unknown} */ (summaryFileWriter('spirals')));
    const states = train(writer, data, settings);
    /** @type {number[]} */
    const losses = [];

    /** Shows the run `count` states on, and returns whether it has further to go. @param {number} count */
    function advance(count) {
      let state;
      for (let i = 0; i < count && losses.length <= settings.steps; i++) {
        state = states.next().value;
        if (state) losses.push(state.loss);
      }
      if (!state) return false;
      plot.draw({ x: losses.map((_, step) => step), ys: [losses], xRange: [0, settings.steps] });
      map.draw(state.weights);
      figures.show({
        step: `${formatCount(state.step)} of ${formatCount(settings.steps)}`,
        loss: formatNumber(state.loss, 4),
        accuracy: `${(100 * state.heldOutAccuracy).toFixed(1)}%`,
      });
      return state.step < settings.steps;
    }

    advance(1);
    return { writer, advance };
  }

  /** The latest run that was started. @type {{ writer: Writer, settings: Settings } | undefined} */
  let run;
  /** The frame that the run in progress waits for. @type {number | undefined} */
  let frame;

  function stop() {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    toggle.textContent = 'Train';
  }

  function start() {
    const settings = readAll(fields);
    if (!settings) return;
    stop();
    const { writer, advance } = begin(settings);
    const next = () => (advance(STEPS_A_FRAME) ? (frame = requestAnimationFrame(next)) : stop());
    frame = requestAnimationFrame(next);
    run = { writer, settings };
    outdated.hidden = true;
    toggle.textContent = 'Stop';
    save.disabled = false;
  }

  const toggle = button('Train', () => (frame === undefined ? start() : stop()), {
    class: 'primary',
  });
  const save = button('Download the log', () => run && download(run.writer.file()), {
    disabled: '',
  });
  const outdated = el('p', { class: 'outdated', role: 'status', hidden: '' });
  const hint = el(
    'p',
    { class: 'note' },
    'To open the log, keep its name, put it in a folder of its own, and run ',
    el('code', {}, 'tensorboard --logdir FOLDER'),
    '.',
  );

  const panel = fillPanel('training', {
    actions: [toggle, save],
    controls: [...elementsOf(fields), hint],
    results: [
      outdated,
      el('div', { class: 'pair uneven' }, plot.element, map.element),
      figures.element,
    ],
  });
  panel.form.addEventListener('keydown', ({ key }) => key === 'Enter' && start());

  // A change of settings shows the untrained model, but never wipes a run from the screen.
  panel.live(() => {
    const settings = readAll(fields);
    if (!settings) return undefined;
    if (run) {
      const changes = changesFrom(run.settings, settings);
      outdated.hidden = changes.length === 0;
      outdated.textContent = `This run had ${changes.join(', ')}. Train again for the new settings.`;
    } else {
      begin(settings);
      plot.explain('Press Train to see the loss fall.');
    }
    return program(modules, settings);
  });
}
