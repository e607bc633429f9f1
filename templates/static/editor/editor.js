// The editor of a served problem: keeps it in step with the learner's file, and asks for grades.
"use strict";
{
  const SAVE_AFTER_MS = 600;
  const LOOK_EVERY_MS = 2000;
  const element = (id) => document.getElementById(id);
  const { api, file, starter } = element("bench").dataset;

  const editor = ace.edit("editor", {
    mode: "ace/mode/python",
    theme: { cssClass: "ace-harness" }, // coloured by the page's own styles
    readOnly: true, // until the file has been read
    useWorker: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    enableKeyboardAccessibility: true,
    textInputAriaLabel: `Code of ${file}`,
  });
  editor.renderer.setScrollMargin(10, 10);

  let known = null; // the file as last read or saved: {text, version}
  let theirs = null; // an edit made elsewhere, until the learner has chosen
  let saveTimer;
  const edited = () => known !== null && editor.getValue() !== known.text;

  async function ask(method, path, body) {
    const options = { method, body: body && JSON.stringify(body) };
    const response = await fetch(api + path, options).catch(() => {
      throw new Error("`harness serve` does not answer. Copy your code before you leave.");
    });
    if (response.ok) return response.json();
    throw Object.assign(new Error(await response.text()), { conflict: response.status === 409 });
  }

  // One task at a time, so that each save names the version that the one before it left.
  let queue = Promise.resolve();
  let lastFault; // shown until a task succeeds
  const inTurn = (task) =>
    (queue = queue.then(task).then(
      () => lastFault?.remove(),
      (error) => (lastFault = showFault(error)),
    ));

  function showFault(error) {
    const line = Object.assign(document.createElement("p"), { className: "fault" });
    line.textContent = element("announcement").textContent = error.message;
    element("outcome").replaceChildren(line);
    if (edited()) showSaved("Not saved", true);
    return line;
  }

  function showSaved(text, unsaved = false) {
    element("saved").textContent = text;
    element("saved").classList.toggle("unsaved", unsaved);
  }

  function showConflict(work) {
    theirs = work;
    element("conflict").hidden = !work;
    element("conflict").querySelector("pre").textContent = work?.text;
    if (work) showSaved("Not saved", true);
  }

  // Through the editor's own document, so that Undo brings the old text back.
  function replaceText(text) {
    const cursor = editor.getCursorPosition();
    editor.setValue(text, -1);
    editor.moveCursorToPosition(cursor);
  }

  function adopt(work) {
    replaceText(work.version ? work.text : starter);
    known = { text: editor.getValue(), version: work.version };
    showConflict(null);
  }

  async function look() {
    const work = await ask("GET", "work");
    if (known === null) {
      adopt(work);
      editor.session.getUndoManager().reset();
      editor.setReadOnly(false);
      showSaved(work.version ? "Saved" : "");
    } else if (work.version && work.version !== known.version) {
      if (edited()) return showConflict(work);
      adopt(work);
      showSaved("Reloaded from the file");
    } else {
      showConflict(null);
    }
  }

  // False if an edit made elsewhere stands in the way.
  async function save() {
    if (theirs || known === null) return false;
    const text = editor.getValue();
    try {
      const { version } = await ask("PUT", "work", { text, version: known.version });
      known = { text, version };
    } catch (error) {
      if (!error.conflict) throw error;
      await look();
      return !theirs;
    }
    if (!edited()) showSaved("Saved");
    return true;
  }

  function showResult({ html, result, status }) {
    element("outcome").innerHTML = html; // escaped by the server's templates
    element("outcome").scrollTop = 0;
    element("outcome").scrollIntoView({ block: "nearest" });
    const words = [result.verdict.replace("-", " "), result.mistake ?? result.failure?.message];
    element("announcement").textContent = words.filter(Boolean).join(". ");
    const badge = document.querySelector(".status");
    if (badge) badge.textContent = badge.dataset.status = status;
    const place = result.failure?.traceback.findLast((line) => line.file === file);
    const marks = place ? [{ row: place.line - 1, type: "error", text: result.failure.message }] : [];
    editor.session.setAnnotations(marks);
  }

  async function grade() {
    const bench = element("bench").classList;
    if (bench.contains("busy")) return;
    bench.add("busy");
    element("announcement").textContent = "Grading";
    let saved = false;
    await inTurn(async () => (saved = await save()));
    // Out of turn, so that typing is still saved during a slow grade.
    if (saved) await ask("POST", "grade").then(showResult, showFault);
    bench.remove("busy");
  }

  const saveIfEdited = () => edited() && inTurn(save);
  editor.on("change", () => {
    clearTimeout(saveTimer);
    saveTimer = setTimeout(saveIfEdited, SAVE_AFTER_MS);
    if (!theirs) showSaved("");
  });
  element("grade").addEventListener("click", grade);
  element("reset").addEventListener("click", () => known && replaceText(starter));
  element("take-theirs").addEventListener("click", () => {
    adopt(theirs);
    showSaved("Saved");
  });
  element("keep-mine").addEventListener("click", () => {
    known = theirs;
    showConflict(null);
    inTurn(save);
  });

  function onKey(event) {
    const actions = { Enter: grade, s: () => inTurn(save) };
    if ((event.ctrlKey || event.metaKey) && Object.hasOwn(actions, event.key)) {
      event.preventDefault();
      event.stopPropagation();
      actions[event.key]();
    }
  }
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("beforeunload", (event) => {
    if (!edited()) return;
    inTurn(save);
    event.preventDefault();
  });
  // A link waits for the save, and so needs no warning.
  addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !edited() || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    await inTurn(save);
    location.assign(link.href);
  });

  for (const hint of document.querySelectorAll("[data-hint]:not([open])")) {
    const note = () => ask("POST", `hints/${hint.dataset.hint}`).catch(showFault);
    hint.addEventListener("toggle", note, { once: true });
  }
  element("solution")?.addEventListener("toggle", ({ target }) => {
    const show = ({ html }) => (target.querySelector("code").innerHTML = html);
    if (target.open) ask("GET", "solution").then(show, showFault);
  });

  // Saving here too tries a failed save again.
  const keepInStep = () => document.hidden || inTurn(look).then(saveIfEdited);
  inTurn(look);
  addEventListener("focus", keepInStep);
  setInterval(keepInStep, LOOK_EVERY_MS);
}
