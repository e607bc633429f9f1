// Asks for grades, and shows a result only beside the code that earned it.
import { addShortcut, editor, element, file, request, showFault, showMessage } from "./page.js";
import { saveNow } from "./saving.js";

let latestGrade = 0;
let marker = null;

function markLine(line, text) {
  const row = line - 1;
  editor.session.setAnnotations([{ row, type: "error", text }]);
  marker = editor.session.highlightLines(row, row, "faulty-line").id;
  editor.scrollToLine(row, true, false);
}

function clearMark() {
  if (marker === null) return;
  editor.session.clearAnnotations();
  editor.session.removeMarker(marker);
  marker = null;
}

function showResult({ html, result, status }) {
  clearMark();
  element("outcome").innerHTML = html; // escaped by the server's templates
  element("outcome").scrollTop = 0;
  element("outcome").scrollIntoView({ block: "nearest" });
  const words = [result.verdict.replace("-", " "), result.mistake ?? result.failure?.message];
  element("announcement").textContent = words.filter(Boolean).join(". ");
  const badge = document.querySelector(".status");
  if (badge) badge.textContent = badge.dataset.status = status;
  const raisedAt = result.failure?.traceback.findLast((line) => line.file === file);
  if (raisedAt) markLine(raisedAt.line, result.failure.message);
  else if (result.suspect?.file === file) markLine(result.suspect.line, result.suspect.reason);
}

// A new grade replaces one that is still running, which the server then stops.
async function grade() {
  const number = ++latestGrade;
  const isLatest = () => number === latestGrade;
  const text = editor.getValue();
  element("bench").classList.add("busy");
  element("announcement").textContent = "Grading";
  try {
    if (!(await saveNow()) || !isLatest()) return;
    // Outside the queue of saves, so that typing is still saved during a slow grade.
    const answer = await request("POST", "grade");
    if (!isLatest()) return;
    if (editor.getValue() === text) showResult(answer);
    else showMessage("The code changed while it was being graded. Grade it again.", "aside");
  } catch (error) {
    if (isLatest()) showFault(error);
  } finally {
    if (isLatest()) element("bench").classList.remove("busy");
  }
}

editor.on("change", clearMark);
element("grade").addEventListener("click", grade);
addShortcut("Enter", grade);
