// The ops as tight loops, which check nothing.

const { cos, exp, log, log1p, random, sin, sqrt, PI } = Math;

// One pass keeps the k largest in order, and most logits cost it one comparison. Only those k are
// exponentiated. `uniform` is in [0, 1).
/** @param {Float32Array} logits @param {Record<'temperature' | 'topK' | 'topP', number>} filters @param {number} uniform */
export function plainNextToken(logits, { temperature, topK, topP }, uniform) {
  const best = new Float64Array(topK).fill(-Infinity);
  const ids = new Int32Array(topK);
  for (let i = 0, least = -Infinity; i < logits.length; i++) {
    const logit = logits[i];
    if (logit <= least) continue;
    let at = topK - 1;
    for (; at > 0 && best[at - 1] < logit; at--) {
      best[at] = best[at - 1];
      ids[at] = ids[at - 1];
    }
    best[at] = logit;
    ids[at] = i;
    least = best[topK - 1];
  }
  let sum = 0;
  const sums = best.map((logit) => (sum += exp((logit - best[0]) / temperature)));
  const kept = sums[sums.findIndex((part) => part >= topP * sum)];
  return ids[sums.findIndex((part) => part > uniform * kept)];
}

// Box–Muller with rejection. Math.random is cheaper than the op's Philox, and takes no seed.
/** @param {number} min @param {number} max @param {Float32Array} out */
export function plainTruncatedNormal(min, max, out) {
  for (let i = 0; i < out.length;) {
    const radius = sqrt(-2 * log(1 - random()));
    const angle = 2 * PI * random();
    const first = radius * sin(angle);
    const second = radius * cos(angle);
    if (first >= min && first <= max) out[i++] = first;
    if (second >= min && second <= max && i < out.length) out[i++] = second;
  }
  return out;
}

// The length is a multiple of 4.
/** @param {Float32Array} t */
export function plainL2Loss(t) {
  let a = 0;
  let b = 0;
  for (let i = 0; i < t.length; i += 4) {
    a += t[i] * t[i] + t[i + 1] * t[i + 1];
    b += t[i + 2] * t[i + 2] + t[i + 3] * t[i + 3];
  }
  return (a + b) / 2;
}

/** @param {Float32Array} x @param {number} width @param {Float32Array} out */
export function plainLogSoftmax(x, width, out) {
  for (let start = 0, end = width; start < x.length; start = end, end += width) {
    let max = -Infinity;
    for (let i = start; i < end; i++) if (x[i] > max) max = x[i];
    let sum = 0;
    for (let i = start; i < end; i++) sum += exp(x[i] - max);
    const shift = max + log(sum);
    for (let i = start; i < end; i++) out[i] = x[i] - shift;
  }
  return out;
}

/** @param {Float32Array} x @param {Float32Array} y @param {Float32Array} out */
export function plainXlog1py(x, y, out) {
  for (let i = 0; i < x.length; i++) out[i] = x[i] === 0 ? 0 : x[i] * log1p(y[i]);
  return out;
}

// The tags are short and ASCII, so each length and each character is one byte.
/** @param {string[]} tags @param {Float32Array} values */
export function plainScalarSummary(tags, values) {
  const bytes = new Uint8Array(tags.reduce((size, tag) => size + tag.length + 9, 0));
  const view = new DataView(bytes.buffer);
  for (let i = 0, at = 0; i < tags.length; i++, at += 4) {
    const tag = tags[i];
    bytes[at++] = 0x0a;
    bytes[at++] = tag.length + 7;
    bytes[at++] = 0x0a;
    bytes[at++] = tag.length;
    for (let k = 0; k < tag.length; k++) bytes[at++] = tag.charCodeAt(k);
    bytes[at++] = 0x15;
    view.setFloat32(at, values[i], true);
  }
  return bytes;
}
