// The two ways to replace all the code: with an earlier version, or with the starter.
import * as drafts from "./drafts.js";
import { editor, element, request, starter } from "./page.js";
import { isLoaded, replaceText, saveNow } from "./saving.js";

const TIME_FORMAT = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
const dialog = element("history");
const choice = dialog.querySelector("select");
let versions = []; // newest first

// The server's versions, and those that are still only in this browser.
async function listVersions() {
  const waiting = drafts.list();
  const stored = await request("GET", "history").catch(() => []);
  const oldestFirst = [...stored, ...waiting].sort((a, b) => a.time - b.time);
  const byText = new Map(oldestFirst.map((version) => [version.text, version]));
  byText.delete(editor.getValue());
  byText.delete("");
  return [...byText.values()].sort((a, b) => b.time - a.time);
}

// Its time, its length, and its last line that the editor lacks.
function describe({ time, text }) {
  const current = new Set(editor.session.getDocument().getAllLines());
  const lines = text.trimEnd().split(/\r?\n/);
  const length = `${lines.length} ${lines.length === 1 ? "line" : "lines"}`;
  const sample = lines.findLast((line) => line.trim() && !current.has(line))?.slice(0, 100);
  return [new Date(time).toLocaleString([], TIME_FORMAT), length, sample].filter(Boolean).join(" · ");
}

function showChoice() {
  const version = versions[choice.selectedIndex];
  dialog.querySelector("pre").textContent = version?.text ?? "There is no earlier version yet.";
  element("restore").disabled = !version || !isLoaded();
}

function replaceAndSave(text) {
  replaceText(text);
  saveNow();
}

element("show-history").addEventListener("click", async () => {
  versions = await listVersions();
  choice.replaceChildren(...versions.map((version) => new Option(describe(version))));
  choice.selectedIndex = 0;
  showChoice();
  dialog.showModal();
});
choice.addEventListener("change", showChoice);
element("close-history").addEventListener("click", () => dialog.close());
element("restore").addEventListener("click", () => {
  dialog.close();
  replaceAndSave(versions[choice.selectedIndex].text);
});
element("reset").addEventListener("click", () => {
  const question = "Replace your code with the starter? You can restore it from History.";
  if (isLoaded() && editor.getValue() !== starter && confirm(question)) replaceAndSave(starter);
});
