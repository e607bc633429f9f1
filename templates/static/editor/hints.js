// Records the hints that are opened, and fetches the solution when it is asked for.
import { element, request, showFault } from "./page.js";

const report = (error) => showFault(error.message);

for (const hint of document.querySelectorAll("[data-hint]:not([open])")) {
  const record = () => request("POST", `hints/${hint.dataset.hint}`).catch(report);
  hint.addEventListener("toggle", record, { once: true });
}
element("solution")?.addEventListener("toggle", ({ target }) => {
  const show = ({ html }) => (target.querySelector("code").innerHTML = html);
  if (target.open) request("GET", "solution").then(show, report);
});
