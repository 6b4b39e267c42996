// What a careful programmer would write with no library, for the benchmark. Nothing is validated.

export function l2Loss({ t: { data } }) {
  let a = 0,
    b = 0,
    c = 0,
    d = 0,
    i = 0;
  for (const end = data.length - 3; i < end; i += 4) {
    a += data[i] * data[i];
    b += data[i + 1] * data[i + 1];
    c += data[i + 2] * data[i + 2];
    d += data[i + 3] * data[i + 3];
  }
  for (; i < data.length; i++) a += data[i] * data[i];
  return (a + b + c + d) / 2;
}

export function l2LossGrad({ dy, t: { data } }) {
  const out = new data.constructor(data.length);
  for (let i = 0; i < data.length; i++) out[i] = dy * data[i];
  return out;
}
