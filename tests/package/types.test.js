import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tools/lib/shell.js';
import { useInstalledPackage } from './project.js';

describe.each([
  ['TypeScript 7', 'typescript'],
  ['TypeScript 5', 'typescript-5'],
])('the declarations, in %s,', (_, compiler) => {
  const project = useInstalledPackage();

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
    const { stdout } = await project.run(process.execPath, [
      join(root, 'node_modules', compiler, 'bin/tsc'),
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

  test('let an option be undefined under exactOptionalPropertyTypes', async () => {
    const source = `import * as lanewise from 'lanewise';
      import { summaryFileWriter, tensorBoard } from 'lanewise/tensorboard';
      const _ = undefined;
      lanewise.init({ threads: _, wasmUrl: _, workerUrl: _ });
      lanewise.softmax([1], { axis: _, temperature: _, dtype: _, out: _ });
      lanewise.sparseSoftmaxCrossEntropy([1], 0, { ignoreIndex: _ });
      lanewise.softmaxCrossEntropy([1], [1], { labelSmoothing: _ });
      lanewise.statelessCategorical([1], 1, [1, 2], { temperature: _, topK: _, topP: _, minP: _ });
      summaryFileWriter('runs', { resumeFromStep: _ });
      tensorBoard('runs', { updateFreq: _, histogramFreq: _, model: _ });`;
    expect(await compile(source, 'node16', 'node16', '--exactOptionalPropertyTypes')).toBe('');
  });

  test('have a name for the arguments of an op that a library wraps', async () => {
    const source = `import { softmax, splitSeed, type Seed, type SoftmaxOptions } from 'lanewise';
      const logged = <A extends unknown[], R>(op: (...args: A) => R) => (...args: A) => op(...args);
      export const split = logged(splitSeed);
      export const settings: [Seed, SoftmaxOptions] = [[1, 2n], { temperature: 2 }];
      softmax([1], settings[1]);`;
    expect(await compile(source, 'node16', 'node16', '--declaration')).toBe('');
  });

  test('fit the tensors of ONNX Runtime, Transformers.js and TensorFlow.js, with no cast', async () => {
    for (const name of ['@huggingface', '@tensorflow', 'onnxruntime-common']) {
      symlinkSync(join(root, 'node_modules', name), project.path('node_modules', name), 'junction');
    }
    const source = readFileSync(new URL('other-tensors.ts', import.meta.url), 'utf8');
    expect(await compile(source, 'preserve', 'bundler', '--skipLibCheck')).toBe('');
  });
});
