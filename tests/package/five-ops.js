/**
 * Starts the package and calls each of the five ops, giving plain data. It refers to nothing outside
 * itself, so that tests can paste its source into a program for any runtime or bundler.
 */
export async function fiveOps(lanewise, options = { threads: 2 }) {
  const started = await lanewise.init(options);
  const bounds = { minvals: -2, maxvals: 2 };
  return {
    ...started,
    // Enough work to be shared between threads.
    shared: lanewise.l2Loss(lanewise.softmax(new Float32Array(2 ** 20))),
    l2Loss: lanewise.l2Loss(new Float32Array(1_000_000).fill(2)),
    logSoftmax: [...lanewise.logSoftmax(Float32Array.of(7, 7)).data],
    xlog1py: [...lanewise.xlog1py(Float32Array.of(0, 2), Float32Array.of(-1, 1)).data],
    samples: [...lanewise.statelessParameterizedTruncatedNormal([3], [1, 2], bounds).data],
    summary: [...lanewise.scalarSummary('loss', 0.25)],
  };
}

const near = (...values) => values.map((value) => expect.closeTo(value, 5));

/** What `fiveOps` must give, apart from `threads`. The samples and bytes are TensorFlow 2.19's. */
export const answers = () => ({
  shared: 2 ** -21,
  l2Loss: 2_000_000,
  logSoftmax: near(-Math.LN2, -Math.LN2),
  xlog1py: near(0, 2 * Math.LN2),
  samples: near(0.54411012, 0.20738031, 0.07356432),
  summary: [...Buffer.from('0a0b0a046c6f7373150000803e', 'hex')],
});
