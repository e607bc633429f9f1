// What the editor's modules share: the page's parts, and requests to the server.
const MAX_KEEPALIVE_BYTES = 60_000; // browsers refuse a larger request that may outlive its page

export const element = (id) => document.getElementById(id);
export const { api, file, starter } = element("bench").dataset;
export const editor = ace.edit("editor");

// With `leaving`, the request goes on after the page has closed, if it is small enough.
export async function request(method, path, data, { leaving = false } = {}) {
  const body = data && new Blob([JSON.stringify(data)]);
  const keepalive = leaving && body.size <= MAX_KEEPALIVE_BYTES;
  const url = path.startsWith("/") ? path : api + path;
  const response = await fetch(url, { method, body, keepalive }).catch(() => {
    throw new Error("`harness serve` does not answer. Start it again, and open its new address.");
  });
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { conflict: response.status === 409 });
}

// In place of the result.
export function showMessage(text, className) {
  const line = Object.assign(document.createElement("p"), { className });
  line.textContent = element("announcement").textContent = text;
  element("outcome").replaceChildren(line);
  return line;
}

export const showFault = (error) => showMessage(error.message, "fault");

// Ctrl and the key, or ⌘ and the key, wherever the focus is.
export function addShortcut(key, action) {
  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key !== key) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
  addEventListener("keydown", onKey, { capture: true });
}
