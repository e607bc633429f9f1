// The bars between the panes. Drag one, or use the arrow keys; a double click puts it back.
import { element, recall, remember } from "./page.js";

const [LEAST, MOST, STEP] = [15, 80, 5]; // per cent

// The pane's share of its parent goes in the CSS variable `name`. It lies before or after the bar.
function setUp(divider, pane, name, { sideways, before }) {
  const parent = pane.parentElement;
  const [size, start, pointer] = sideways ? ["width", "left", "clientX"] : ["height", "top", "clientY"];
  const measure = () => (100 * pane.getBoundingClientRect()[size]) / parent.getBoundingClientRect()[size];

  function resize(share) {
    const kept = share === null ? null : Math.min(MOST, Math.max(LEAST, share));
    parent.style.setProperty(name, kept && `${kept}%`);
    divider.setAttribute("aria-valuenow", Math.round(measure()));
    remember(name, kept);
  }

  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault(); // or dragging would select text
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", (event) => {
    if (!divider.hasPointerCapture(event.pointerId)) return;
    const box = parent.getBoundingClientRect();
    const place = (100 * (event[pointer] - box[start])) / box[size];
    resize(before ? place : 100 - place);
  });
  divider.addEventListener("keydown", (event) => {
    const way = (sideways ? { ArrowLeft: -1, ArrowRight: 1 } : { ArrowUp: -1, ArrowDown: 1 })[event.key];
    if (!way) return;
    event.preventDefault();
    resize(measure() + way * (before ? STEP : -STEP));
  });
  divider.addEventListener("dblclick", () => resize(null));
  resize(recall(name));
}

const statement = document.querySelector(".harness-sheet");
setUp(element("side-divider"), statement, "--statement", { sideways: true, before: true });
setUp(element("lower-divider"), element("lower"), "--lower", { sideways: false, before: false });
