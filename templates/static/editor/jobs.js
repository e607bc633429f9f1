// Runs one grade or call at a time, shows how far it has got, and stops it.
import { editor, element, request } from "./page.js";
import { openPanel, showMessage } from "./panels.js";
import { saveBeforeRunning } from "./saving.js";

const LOOK_EVERY_MS = 300; // most are done before the first look

const [label, bar] = element("activity").children;
let current = null; // the job under way: {panel, started}

async function watch(job) {
  await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  if (job !== current) return;
  const { stage, done, total } = await request("GET", "activity").catch(() => ({}));
  if (job !== current) return;
  const seconds = Math.floor((performance.now() - job.started) / 1000);
  const count = total > 1 && `${done} of ${total}`;
  label.textContent = [stage, count, seconds > 0 && `${seconds} s`].filter(Boolean).join(" · ");
  if (count) bar.value = done / total;
  else bar.removeAttribute("value");
  element("activity").hidden = false;
  watch(job);
}

function setCurrent(job) {
  current = job;
  element("bench").classList.toggle("busy", Boolean(job));
  element("activity").hidden = true;
}

// A new job replaces one that is under way, which the server then stops. `show` gets its answer,
// but only beside the code that gave it.
export async function startJob(panel, path, data, show) {
  const job = { panel, started: performance.now() };
  const text = editor.getValue();
  setCurrent(job);
  openPanel(panel);
  element("announcement").textContent = "Working";
  try {
    if (!(await saveBeforeRunning()) || job !== current) return;
    watch(job);
    // Outside the queue of saves, so that typing is still saved during a slow grade.
    const answer = await request("POST", path, data);
    if (job !== current) return;
    if (editor.getValue() === text) show(answer);
    else showMessage(panel, "The code changed while it was running. Try it again.", "aside");
  } catch (error) {
    if (job === current) showMessage(panel, error.message, "fault");
  } finally {
    if (job === current) setCurrent(null);
  }
}

element("stop").addEventListener("click", () => {
  showMessage(current.panel, "Stopped.", "aside");
  setCurrent(null);
  request("POST", "stop").catch(() => {});
  editor.focus();
});
