// The theme, the index's filters, and copy buttons. Every page can be read without this.
"use strict";
{
  const root = document.documentElement;
  root.classList.add("scripted");

  // A browser may refuse storage, as some do under file://. The theme then lasts for one page.
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  root.dataset.theme = stored((storage) => storage.getItem("harness-theme")) ?? "";

  function switchTheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    stored((storage) => storage.setItem("harness-theme", root.dataset.theme));
  }

  function setUpFilters(form) {
    const rows = [...document.querySelectorAll(".track li")];
    const wordsOf = (text) => text.toLowerCase().split(/[\s_-]+/).filter(Boolean);

    function filter() {
      const { words, ...choices } = Object.fromEntries(new FormData(form));
      const chosen = Object.entries(choices).filter(([, value]) => value);
      for (const row of rows) {
        const text = row.dataset.words.toLowerCase();
        row.hidden = !(
          wordsOf(words).every((word) => text.includes(word)) &&
          chosen.every(([name, value]) => row.dataset[name] === value)
        );
      }
      for (const track of document.querySelectorAll(".track")) {
        track.hidden = !track.querySelector("li:not([hidden])");
      }
      const count = rows.filter((row) => !row.hidden).length;
      const summary = count ? `${count} of ${rows.length} problems` : "No problem matches.";
      document.querySelector(".found").textContent = count < rows.length ? summary : "";
    }

    form.elements.words.defaultValue = new URLSearchParams(location.search).get("words") ?? "";
    form.addEventListener("input", filter);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      document.querySelector(".track li:not([hidden]) a")?.focus();
    });
    addEventListener("pageshow", filter); // the browser has restored the fields by then
    addEventListener("keydown", (event) => {
      if (event.key === "/" && !form.contains(event.target)) {
        event.preventDefault();
        form.elements.words.focus();
      }
    });
  }

  function addCopyButton(block) {
    const button = Object.assign(document.createElement("button"), {
      className: "button",
      textContent: "Copy",
    });
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(block.querySelector("code").textContent);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    block.append(button);
  }

  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".theme")?.addEventListener("click", switchTheme);
    document.querySelectorAll(".filters").forEach(setUpFilters);
    if (navigator.clipboard) document.querySelectorAll(".copyable").forEach(addCopyButton);
  });
}
