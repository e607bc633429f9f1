// Sorts and narrows the table of students, and shows a page beside it. The links work without this.
const PAGE = 200; // rows that are laid out at a time; thousands would make each keystroke slow
const byId = (id) => document.getElementById(id);
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const table = byId("class");
// An alert may name a classmate, and a search for that classmate should find them alone.
const searched = (cell) => [...cell.childNodes].map((n) => (n.nodeName === "MARK" ? "" : n.textContent)).join("");
const students = [...table.tBodies[0].rows].map((row) => ({
  row,
  tags: row.dataset.tags.split(" "),
  text: plain([row.dataset.also, ...[...row.cells].map(searched)].join(" ")),
}));
const viewer = byId("viewer");
let filter = document.querySelector("[data-tag='']");
let order = students;
let current = null;
let currentProblem;

function show() {
  const { tag, label } = filter.dataset;
  const words = plain(byId("search").value).split(/\s+/);
  const fits = ({ tags, text }) => (!tag || tags.includes(tag)) && words.every((w) => text.includes(w));
  const rows = order.filter(fits).map(({ row }) => row);
  rows.forEach((row, at) => (row.hidden = at >= PAGE));
  table.tBodies[0].replaceChildren(...rows);
  table.parentElement.scrollTop = 0;
  byId("shown").textContent = `${label ? `${label}: ` : ""}${rows.length} of ${students.length}`;
  for (const button of document.querySelectorAll("[data-tag]")) button.ariaPressed = button === filter;
}

function showMore(count = PAGE) {
  for (const row of [...table.querySelectorAll("tr[hidden]")].slice(0, count)) row.hidden = false;
}

// Each click turns a column from rising to falling, and then back to the order of need.
function sortBy(heading) {
  const direction = { ascending: "descending", descending: null }[heading.ariaSort];
  const next = direction === undefined ? "ascending" : direction;
  for (const each of table.tHead.rows[0].cells) each.ariaSort = each === heading ? next : null;
  const compare = new Intl.Collator(undefined, { numeric: true }).compare;
  const sign = next === "ascending" ? 1 : -1;
  const keyed = students.map((student) => {
    const cell = student.row.cells[heading.cellIndex];
    return { student, numeric: "value" in cell.dataset, key: cell.dataset.value ?? cell.textContent };
  });
  // Empty cells come last either way.
  keyed.sort((a, b) => !a.key - !b.key || sign * (a.numeric ? a.key - b.key : compare(a.key, b.key)));
  order = next ? keyed.map(({ student }) => student) : students;
  show();
}

// `problem` is the place of the problem to scroll to. It is kept while stepping through students.
function open(link, problem) {
  current?.closest("tr, li").classList.remove("current");
  [current, currentProblem] = [link, problem];
  viewer.hidden = !link;
  // A new frame each time, so that the browser's Back button does not step through students.
  viewer.querySelector("iframe")?.remove();
  if (!link) return;
  link.closest("tr, li").classList.add("current");
  link.focus();
  byId("alone").href = link.href;
  const src = link.href + (problem ? `#problem-${problem}` : "");
  viewer.append(Object.assign(document.createElement("iframe"), { src, title: link.textContent }));
}

function step(side) {
  const link = current?.closest("tr, li")[`${side}ElementSibling`]?.querySelector("a.open");
  if (link) open(link, currentProblem);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a.open") ?? target.closest("tbody tr")?.querySelector("a.open");
  const button = target.closest("[data-tag]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || String(getSelection()))) {
    event.preventDefault();
    open(link, target.closest("[data-problem]")?.dataset.problem);
  } else if (button) {
    filter = button === filter ? document.querySelector("[data-tag='']") : button;
    show();
    table.parentElement.scrollIntoView({ block: "nearest" });
  } else if (target.closest("#class th")) {
    sortBy(target.closest("th"));
  }
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") open(null);
  if (target.tagName === "INPUT") return;
  if (key === "ArrowLeft") step("previous");
  if (key === "ArrowRight") step("next");
});
table.parentElement.addEventListener("scroll", ({ target }) => {
  if (target.scrollTop + 2 * target.clientHeight > target.scrollHeight) showMore();
});
addEventListener("beforeprint", () => showMore(Infinity));
byId("search").addEventListener("input", show);
byId("previous").addEventListener("click", () => step("previous"));
byId("next").addEventListener("click", () => step("next"));
byId("close").addEventListener("click", () => open(null));
show();
table.classList.remove("loading");
