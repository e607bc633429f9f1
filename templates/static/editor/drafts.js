// Keeps text in the browser until the server has it. A draft is {tab, sequence, time, text, version}.
//
// Each draft is stored twice. Local storage has room, but belongs to one port. Cookies are small,
// but a server that was restarted on another port can reach them. Their path names the learner's
// file and is no page's address, so the browser sends them only when `load` asks.
import { request } from "./page.js";

const MAX_COOKIE_LENGTH = 4000;
const MAX_COOKIES = 40; // for one draft; a browser holds about 180 for all local servers
const MAX_BACKUPS = 20;
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

const drafts = new Map(); // by tab
const cookieCounts = new Map(); // by tab
const unstored = new Set(); // the tabs whose drafts local storage refused
let path;

// Storage may be blocked or full, and what it holds may be damaged.
function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

function encode(text) {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("=", "");
}

const decode = (base64) =>
  new TextDecoder().decode(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));

const fitsInCookies = (json) => (new Blob([json]).size * 4) / 3 <= MAX_COOKIES * MAX_COOKIE_LENGTH;

// In pieces named draft.TAB.0, draft.TAB.1 and so on. Empty text removes them.
function writeCookies(tab, text) {
  const pieces = encode(text).match(new RegExp(`.{1,${MAX_COOKIE_LENGTH}}`, "g")) ?? [];
  for (let index = 0; index < Math.max(pieces.length, cookieCounts.get(tab) ?? 0); index++) {
    const options = `path=${path}; max-age=${pieces[index] ? COOKIE_SECONDS : 0}; samesite=strict`;
    document.cookie = `draft.${tab}.${index}=${pieces[index] ?? ""}; ${options}`;
  }
  cookieCounts.set(tab, pieces.length);
}

async function readCookies() {
  const token = location.pathname.split("/")[1];
  const cookies = await request("GET", `${path}?${token}`).catch(() => ({}));
  const pieces = new Map();
  for (const [name, piece] of Object.entries(cookies)) {
    const [, tab, index] = name.split(".");
    if (!pieces.has(tab)) pieces.set(tab, []);
    if (index < MAX_COOKIES) pieces.get(tab)[index] = piece;
    cookieCounts.set(tab, pieces.get(tab).length);
  }
  return [...pieces.values()].map((list) => list.join(""));
}

// Finds the drafts that any tab has left for the file with this key.
export async function load(key) {
  path = `/drafts/${key}`;
  function add(json) {
    const draft = JSON.parse(json);
    const newer = draft.sequence > (drafts.get(draft.tab)?.sequence ?? 0);
    if (newer && typeof draft.text === "string") drafts.set(draft.tab, draft);
  }
  for (const base64 of await readCookies()) attempt(() => add(decode(base64)));
  attempt(() => {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(path));
    for (const name of names) attempt(() => add(localStorage.getItem(name)));
  });
}

// Oldest first.
export const list = () => [...drafts.values()].sort((a, b) => a.time - b.time);

export function store(draft) {
  const json = JSON.stringify(draft);
  drafts.set(draft.tab, draft);
  if (attempt(() => localStorage.setItem(`${path}/${draft.tab}`, json))) unstored.delete(draft.tab);
  else unstored.add(draft.tab);
  if (fitsInCookies(json)) attempt(() => writeCookies(draft.tab, json));
}

export function remove(tab) {
  drafts.delete(tab);
  unstored.delete(tab);
  attempt(() => localStorage.removeItem(`${path}/${tab}`));
  attempt(() => writeCookies(tab, ""));
}

// A backup is a draft that is meant for the history alone, not for the file.
export const listBackups = () => list().filter((draft) => draft.backup);

export function storeBackup(draft) {
  const others = listBackups().filter((other) => other.tab !== draft.tab);
  store({ ...draft, backup: true });
  for (const other of others) if (other.text === draft.text) remove(other.tab);
  for (const oldest of listBackups().slice(0, -MAX_BACKUPS)) remove(oldest.tab);
}

// Whether every draft will be found again on this port; and whether on any port.
export const allStored = () => unstored.size === 0;
export const allInCookies = () => list().every((draft) => fitsInCookies(JSON.stringify(draft)));
