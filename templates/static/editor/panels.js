// The Result and Run panels under the code: which is open, and the lines of code that they name.
import { editor, element, file, makeButton } from "./page.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const getPanel = (tab) => element(tab.getAttribute("aria-controls"));
const stale = new Set(); // the panels whose output is of code that has changed since
let marker = null;

function showStale() {
  element("stale").hidden = ![...stale].some((panel) => !panel.hidden);
}

export function openPanel(panel) {
  for (const tab of tabs) {
    const isOpen = getPanel(tab) === panel;
    getPanel(tab).hidden = !isOpen;
    tab.setAttribute("aria-selected", isOpen);
    tab.tabIndex = isOpen ? 0 : -1;
  }
  showStale();
}

function clearMark() {
  editor.session.clearAnnotations();
  editor.session.removeMarker(marker);
  marker = null;
}

export function markLine(line, text) {
  const row = line - 1;
  editor.session.setAnnotations([{ row, type: "error", text }]);
  marker = editor.session.highlightLines(row, row, "faulty-line").id;
  editor.resize(true); // the output has just taken some of its room
  editor.renderer.scrollCursorIntoView({ row, column: 0 }, 0.5);
}

export function markRaisingLine(failure) {
  const raisedAt = failure?.traceback.findLast((line) => line.file === file);
  if (raisedAt) markLine(raisedAt.line, failure.message);
  return Boolean(raisedAt);
}

function linkToCode(place) {
  const label = place.querySelector("span");
  const link = makeButton(label.textContent, "link", () => {
    editor.gotoLine(Number(place.dataset.line));
    editor.navigateLineEnd();
    element("editor").scrollIntoView({ block: "nearest" });
    editor.focus();
  });
  label.replaceChildren(link);
}

// `html` was escaped by the server's templates.
export function showOutput(panel, html) {
  const output = panel.querySelector(".output");
  clearMark();
  stale.delete(panel);
  output.innerHTML = html;
  for (const place of output.querySelectorAll("[data-line]")) {
    if (place.dataset.file === file) linkToCode(place);
  }
  openPanel(panel);
  panel.scrollTop = 0;
  output.firstElementChild.firstElementChild?.scrollIntoView({ block: "nearest" });
  if (matchMedia("(max-width: 860px)").matches) element("lower").scrollIntoView({ block: "nearest" });
}

export function showMessage(panel, text, className) {
  const line = Object.assign(document.createElement("p"), { className, textContent: text });
  showOutput(panel, line.outerHTML);
  element("announcement").textContent = text;
}

editor.on("change", () => {
  if (marker !== null) clearMark();
  for (const panel of tabs.map(getPanel)) if (panel.querySelector(".harness-result")) stale.add(panel);
  showStale();
});
for (const [index, tab] of tabs.entries()) {
  tab.addEventListener("click", () => openPanel(getPanel(tab)));
  tab.addEventListener("keydown", ({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const other = tabs.at(index - 1);
    other.click();
    other.focus();
  });
}
