// Asks for grades, and shows their results.
import { startJob } from "./jobs.js";
import { addShortcut, element, file } from "./page.js";
import { markLine, markRaisingLine, showOutput } from "./panels.js";
import { makeRunButton, run } from "./running.js";

const panel = element("result-panel");

function showResult({ html, result, status }) {
  const { failure, suspect } = result;
  showOutput(panel, html);
  panel.querySelector(".failing-call")?.append(makeRunButton("Run this call", failure.call));
  element("time")?.addEventListener("click", () => startJob(panel, "grade?timed", undefined, showResult));
  const words = [result.verdict.replace("-", " "), result.mistake ?? failure?.message];
  words.push(panel.querySelector(".timing")?.textContent);
  element("announcement").textContent = words.filter(Boolean).join(". ");
  const badge = document.querySelector(".status");
  if (badge) badge.textContent = badge.dataset.status = status;
  if (!markRaisingLine(failure) && suspect?.file === file) markLine(suspect.line, suspect.reason);
}

const grade = () => startJob(panel, "grade", undefined, showResult);

element("grade").addEventListener("click", grade);
addShortcut("Enter", ({ shiftKey, target }) => (shiftKey || target.closest("#call") ? run() : grade()));
