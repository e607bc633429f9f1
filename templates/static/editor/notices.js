// The notices above the code that show how it differs from the file.
import { element, request } from "./page.js";

const TAGS = { "-": "del", "+": "ins" };

function makeLine(line) {
  return Object.assign(document.createElement(TAGS[line[0]] ?? "span"), { textContent: line });
}

// Shows the notice with this id, and in it how `mine` differs from `theirs`.
export async function showDifferences(id, mine, theirs) {
  const lines = await request("POST", "diff", { mine, theirs });
  element(id).querySelector("pre").replaceChildren(...lines.map(makeLine));
  element(id).hidden = false;
}
