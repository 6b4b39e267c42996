/**
 * @typedef {object} Row
 * @property {string} prompt the text that the model saw
 * @property {number} next the token that really follows it
 * @property {number} nextLogProb that token's log-probability, by PyTorch in float64
 * @property {number} entropy in nats, by PyTorch in float64
 */

/** A file of this folder. Node's `fetch` reads no files. @param {string} name */
async function read(name) {
  const url = new URL(name, import.meta.url);
  if (url.protocol === 'file:') {
    const { readFile } = await import('node:fs/promises');
    return new Response(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot load ${url}: status ${response.status}`);
  return response;
}

/**
 * DistilGPT2's next-token logits, a row for each prompt, and the text of every token.
 * @returns {Promise<{
 *   logits: { data: Float32Array, shape: [number, number], dtype: 'float32' },
 *   rows: Row[],
 *   vocabulary: string[],
 * }>}
 */
export async function loadLogits() {
  const [bytes, rows, vocabulary] = await Promise.all([
    read('logits.f32').then((file) => file.arrayBuffer()),
    read('prompts.json').then((file) => file.json()),
    read('vocabulary.json').then((file) => file.json()),
  ]);
  const data = new Float32Array(bytes);
  return {
    logits: { data, shape: [rows.length, vocabulary.length], dtype: 'float32' },
    rows,
    vocabulary,
  };
}
