// The Run panel: the learner's own call, an example, or a failing call.
import { startJob } from "./jobs.js";
import { api, element, makeButton, recall, remember } from "./page.js";
import { markRaisingLine, showOutput } from "./panels.js";

const panel = element("run-panel");
const call = ace.edit("call");
const examples = [...document.querySelectorAll(".example > pre:first-child")];
const readExample = (block) => block.querySelector("code").textContent;

export function run() {
  startJob(panel, "run", { call: call.getValue() }, ({ html, failure }) => {
    showOutput(panel, html);
    markRaisingLine(failure);
    element("announcement").textContent = element("trial").textContent.slice(0, 300);
  });
}

// Through the editor's own document, so that Undo brings the learner's call back.
function runInstead(text) {
  call.setValue(text, 1);
  run();
}

export const makeRunButton = (label, text) => makeButton(label, "button run", () => runInstead(text));

for (const [index, block] of examples.entries()) {
  element("examples").add(new Option(`Example ${index + 1}`, readExample(block)));
  block.parentElement.append(makeRunButton(`Run example ${index + 1}`, readExample(block)));
}
element("examples").hidden = !examples.length;
element("examples").addEventListener("change", ({ target }) => {
  if (target.value) runInstead(target.value);
  target.value = "";
});
call.session.setValue(recall(`call ${api}`) ?? examples.map(readExample)[0] ?? "");
call.on("change", () => remember(`call ${api}`, call.getValue()));
element("run").addEventListener("click", run);
