/** @param {URL} url */
export async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot fetch ${url.pathname}: status ${response.status}.`);
  return response.text();
}
