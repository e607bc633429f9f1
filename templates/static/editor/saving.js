// Keeps the editor in step with the learner's file, and loses no text on the way.
//
// Every change is stored at once as a draft in the browser. After a pause it is sent to the server,
// which adds it to the history and writes the file; only then is the draft removed. A page that
// opens first sends the drafts that earlier pages left behind.
import * as drafts from "./drafts.js";
import { showDifferences } from "./notices.js";
import { addShortcut, editor, element, request, showFault, starter } from "./page.js";

const SAVE_AFTER_MS = 600;
const SYNC_EVERY_MS = 2000;
const LARGE_DELETION = 40; // characters

const tab = crypto.randomUUID();
let sequence = 0;
let known = null; // the file as last read or saved: {text, version}
let theirs = null; // an edit made elsewhere, until the learner has chosen
let followed = starter; // the last text that came from elsewhere, and so is no work done here
let replaced = null; // work done here that such a text replaced, until the learner has chosen
let isFailing = false; // until a task succeeds
let textBeforeChange = "";
let saveTimer;

export const isLoaded = () => known !== null;
const isEdited = () => isLoaded() && editor.getValue() !== known.text;

function makeDraft() {
  const text = editor.getValue();
  return { tab, sequence: ++sequence, time: Date.now(), text, version: known.version };
}

const updateDraft = () => (isEdited() ? drafts.store(makeDraft()) : drafts.remove(tab));

// One task at a time, so that each save names the version that the one before it left.
let queue = Promise.resolve();
function enqueue(task) {
  function succeed(value) {
    showFault("");
    isFailing = false;
    return value;
  }
  function fail(error) {
    const advice = drafts.allStored()
      ? "Your code is kept in this browser until it can be saved."
      : "This browser cannot keep your code. Copy it before you leave.";
    showFault(isEdited() ? `${error.message}\n${advice}` : error.message);
    isFailing = true;
    if (isEdited()) showUnsaved();
  }
  return (queue = queue.then(task).then(succeed, fail));
}

function showStatus(text, unsaved = false) {
  element("saved").textContent = text;
  element("saved").classList.toggle("unsaved", unsaved);
}

const showUnsaved = () => showStatus("Not saved", true);

async function showConflict(work) {
  theirs = work;
  showUnsaved();
  await showDifferences("conflict", editor.getValue(), work.text);
  element("conflict").hidden = !theirs; // the learner may have chosen meanwhile
}

function clearConflict() {
  theirs = null;
  element("conflict").hidden = element("choose-first").hidden = true;
}

function clearReplaced() {
  replaced = null;
  element("replaced").hidden = true;
}

function showMissing(missing) {
  if (missing) showUnsaved();
  else if (!element("missing").hidden) showStatus("Saved");
  element("missing").hidden = !missing;
}

// Through the editor's own document, so that Undo brings the old text back.
export function replaceText(text) {
  const cursor = editor.getCursorPosition();
  editor.setValue(text, -1);
  editor.moveCursorToPosition(cursor);
}

function adopt(work, status) {
  replaceText(work.version ? work.text : work.text || starter);
  known = { text: editor.getValue(), version: work.version };
  textBeforeChange = known.text;
  updateDraft();
  clearConflict();
  showStatus(status);
}

// Gives the newest draft that could not be saved, if there is one.
async function sendOldDrafts() {
  let unsaved = null;
  for (const draft of drafts.list().filter((draft) => !draft.backup)) {
    try {
      await request("PUT", "work", draft);
      drafts.remove(draft.tab);
    } catch {
      drafts.storeBackup(draft);
      unsaved = draft;
    }
  }
  return unsaved;
}

async function load() {
  const before = await request("GET", "work");
  await drafts.load(before.key);
  const hadDrafts = drafts.list().length > 0;
  const unsaved = await sendOldDrafts();
  const work = hadDrafts ? await request("GET", "work") : before;
  adopt(work, work.version === before.version ? work.version && "Saved" : "Draft recovered");
  editor.session.getUndoManager().reset();
  editor.setReadOnly(false);
  showMissing(!work.version && Boolean(work.text) && !unsaved);
  if (unsaved) {
    known.version = unsaved.version; // so that saving it shows the conflict, if there is one
    replaceText(unsaved.text);
  }
}

async function followFile() {
  const work = await request("GET", "work");
  if (isEdited()) return; // typed meanwhile, so the next save will find any conflict
  showMissing(!work.version && Boolean(known.version || work.text));
  if (!work.version || work.version === known.version) return clearConflict();
  const before = editor.getValue();
  adopt(work, "Reloaded from the file");
  if (before !== followed) replaced = before;
  followed = editor.getValue();
  if (replaced === followed) clearReplaced();
  if (replaced !== null) await showDifferences("replaced", replaced, followed);
}

// False if an edit made elsewhere stands in the way.
async function save() {
  if (!isLoaded()) return false;
  const draft = makeDraft();
  try {
    const { version } = await request("PUT", "work", draft);
    known = { text: draft.text, version };
  } catch (error) {
    if (!error.conflict) throw error;
    showMissing(false);
    await showConflict(await request("GET", "work"));
    return false;
  }
  updateDraft();
  clearConflict();
  showMissing(false);
  if (!isEdited()) showStatus("Saved");
  return true;
}

async function sendBackups() {
  for (const backup of drafts.listBackups()) {
    await request("POST", "history", backup);
    drafts.remove(backup.tab);
  }
}

async function sync() {
  if (!isLoaded()) return load().then(() => drafts.list().length && sync());
  // Backups go first, being older. One that is refused stays here, and must not stop the save.
  await sendBackups().catch(() => {});
  await (isEdited() ? save() : followFile());
}

// Resolves to true once the file holds the editor's text.
export const saveNow = () => enqueue(save);

// The same, but if a conflict is in the way, it draws the learner's eye to that.
export async function saveBeforeRunning() {
  const isSaved = await saveNow();
  element("choose-first").hidden = !theirs;
  if (theirs) element("conflict").focus();
  return isSaved;
}

editor.on("change", ({ action, lines }) => {
  if (!isLoaded()) return;
  const removed = action === "remove" ? lines.join("\n").length : 0;
  const isLarge = removed >= LARGE_DELETION || (removed > 1 && !editor.getValue());
  if (isLarge && textBeforeChange !== known.text) {
    // Deleted before it was saved, so the history does not have it yet.
    drafts.storeBackup({ ...makeDraft(), tab: crypto.randomUUID(), text: textBeforeChange });
    enqueue(sync);
  }
  textBeforeChange = editor.getValue();
  updateDraft();
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => isEdited() && enqueue(sync), SAVE_AFTER_MS);
  if (!theirs && !isFailing) showStatus("");
});

element("take-theirs").addEventListener("click", () => adopt(theirs, "Saved"));
element("keep-mine").addEventListener("click", () => {
  known = { text: theirs.text, version: theirs.version };
  clearConflict();
  saveNow();
});
element("keep-new").addEventListener("click", clearReplaced);
element("bring-back").addEventListener("click", () => {
  replaceText(replaced);
  clearReplaced();
  saveNow();
});
element("save-again").addEventListener("click", saveNow);
addShortcut("s", saveNow);

// At once, since a page that is closing cannot wait for the queue.
function sendBeforeLeaving() {
  const send = (...args) => request(...args, { leaving: true }).catch(() => {});
  if (isEdited()) send("PUT", "work", makeDraft());
  for (const backup of drafts.listBackups()) send("POST", "history", backup);
}
addEventListener("pagehide", sendBeforeLeaving);
addEventListener("beforeunload", (event) => {
  sendBeforeLeaving();
  // The browser asks first, but only if the next page might not find the text.
  if (!drafts.allStored() || (isFailing && !drafts.allInCookies())) event.preventDefault();
});
// A link waits for the save, and so needs no warning.
addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !isEdited() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  await enqueue(sync);
  location.assign(link.href);
});

const syncIfVisible = () => document.hidden || enqueue(sync);
enqueue(sync);
addEventListener("focus", syncIfVisible);
setInterval(syncIfVisible, SYNC_EVERY_MS);
