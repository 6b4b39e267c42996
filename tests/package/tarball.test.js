import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tools/lib/shell.js';
import { tool, useInstalledPackage } from './project.js';

const project = useInstalledPackage();
const installed = (...parts) => project.path('node_modules/lanewise', ...parts);

test('it holds the built package and its legal texts, and nothing else', () => {
  const files = readdirSync(installed(), { recursive: true }).filter((file) =>
    statSync(installed(file)).isFile(),
  );
  const built = /^js\/dist\/(lanewise\.wasm|(node|browser|edge|either)[^/]*|types\/.*)$/;
  expect(files.filter((file) => !built.test(file)).sort()).toEqual([
    'LICENSE',
    'NOTICES.md',
    'README.md',
    'package.json',
  ]);
});

test('it has no dependency, and no script that npm runs when installing', () => {
  const { scripts, ...manifest } = JSON.parse(readFileSync(installed('package.json')));
  expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual([
    'devDependencies',
  ]);
  expect(Object.keys(scripts).filter((name) => /install|prepare|pack|build/.test(name))).toEqual(
    [],
  );
});

test('publint finds nothing', async () => {
  const { stdout } = await project.run(tool('publint'), ['--strict', project.tarball]);
  expect(stdout).not.toMatch(/Errors|Warnings/);
});

test('attw finds nothing', async () => {
  const entries = ['--entrypoints', '.', 'tensorboard', 'tfjs'];
  const { stdout } = await project.run(tool('attw'), [project.tarball, ...entries]);
  expect(stdout).toContain('No problems found');
});

describe('the declarations', () => {
  const program = `
    import { allocate, init, l2Loss, logSoftmax, scalarSummary, xlog1py } from 'lanewise';
    import { statelessParameterizedTruncatedNormal as sample, type InitOptions } from 'lanewise';
    import { summaryFileWriter } from 'lanewise/tensorboard';

    // Compiles only if the value's type is T or narrower, and is not any.
    declare function is<T>(): <V extends T>(value: V, ...none: 0 extends 1 & V ? [never] : []) => void;
    const [single, double] = [new Float32Array(4), new Float64Array(4)];
    const options: InitOptions = { threads: 2 };

    is<Promise<{ threads: number; reason?: string }>>()(init(options));
    is<number>()(l2Loss(single));
    is<Float32Array>()(logSoftmax(single).data);
    is<Float64Array>()(logSoftmax({ data: double, shape: [2, 2] }).data);
    is<Float64Array>()(logSoftmax([1, 2]).data);
    is<Float32Array>()(xlog1py(single, 2).data);
    is<Float64Array>()(xlog1py(single, double).data);
    is<Float32Array>()(sample([4], [1, 2], { minvals: -2, maxvals: 2 }).data);
    is<Float64Array>()(sample([4], [1, 2], { minvals: -2, maxvals: 2, dtype: 'float64' }).data);
    is<Float32Array>()(allocate([4]).data);
    is<Float64Array>()(allocate([4], 'float64').data);
    is<Uint8Array>()(scalarSummary('loss', 1));
    is<Function>()(summaryFileWriter);
    // @ts-expect-error
    logSoftmax('logits');
    // @ts-expect-error
    init({ thread: 2 });`;

  async function compile(source, module, resolution, ...flags) {
    project.write({ 'use.mts': source, 'use.cts': source });
    const { stdout } = await project.run(tool('tsc'), [
      ...['--strict', '--noEmit', '--skipDefaultLibCheck', '--target', 'es2022', ...flags],
      ...['--module', module, '--moduleResolution', resolution, 'use.mts', 'use.cts'],
    ]);
    return stdout;
  }

  test.each([
    ['node16', ['node16', 'node16']],
    ['bundler', ['preserve', 'bundler']],
    ['the browser condition', ['preserve', 'bundler', '--customConditions', 'browser']],
  ])('carry the dtype through under %s, with no other package', async (_, settings) => {
    expect(await compile(program, ...settings)).toBe('');
  });

  test('fit the tensors of TensorFlow.js and ONNX Runtime', async () => {
    for (const name of ['@tensorflow', 'onnxruntime-common']) {
      symlinkSync(join(root, 'node_modules', name), project.path('node_modules', name));
    }
    const source = `
      import * as tf from '@tensorflow/tfjs-core';
      import { Tensor } from 'onnxruntime-common';
      import { l2Loss, logSoftmax } from 'lanewise';
      import { bindTfjs } from 'lanewise/tfjs';

      const data: Float32Array = logSoftmax(new Tensor('float32', new Float32Array(2))).data;
      const loss: number = l2Loss(tf.tensor([3, 4]));
      const gradient: tf.Tensor = tf.grad(bindTfjs(tf).l2Loss)(tf.tensor([3, 4]));`;
    expect(await compile(source, 'node16', 'node16', '--skipLibCheck')).toBe('');
  });
});
