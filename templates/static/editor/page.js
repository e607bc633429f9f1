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

// Above the code, so that it never takes the place of a result. Empty text hides it.
export function showFault(text) {
  if (element("fault").textContent !== text) element("fault").textContent = text;
  element("fault").hidden = !text;
}

export function makeButton(textContent, className, action) {
  const button = Object.assign(document.createElement("button"), { textContent, className });
  button.addEventListener("click", action);
  return button;
}

// Small things that are worth keeping between visits. Storage may be blocked or full.
export function remember(name, value) {
  try {
    localStorage.setItem(`harness ${name}`, JSON.stringify(value));
  } catch {}
}

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`harness ${name}`));
  } catch {
    return null;
  }
}

// Ctrl and the key, or ⌘ and the key, wherever the focus is.
export function addShortcut(key, action) {
  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key !== key) return;
    event.preventDefault();
    event.stopPropagation();
    action(event);
  }
  addEventListener("keydown", onKey, { capture: true });
}
