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
    const homes = new Map(rows.map((row) => [row, row.parentElement]));
    // Problems whose statement merely has the words come after all those that are about them.
    const mentions = Object.assign(document.createElement("section"), {
      className: "track",
      innerHTML: "<h2>Mentioned in the statement</h2><ol></ol>",
    });
    rows.at(-1)?.closest(".track").after(mentions);
    // Plurals find their singulars, and "normalize" finds "normalization". web/search.py adds
    // synonyms and other spellings to each row.
    const stem = (word) => word.replace(/(?<=...)s$/, "").replace(/(?<=...i[sz])(ed?|ing|ation)$/, "");
    const splitWords = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map(stem);
    const startsWord = (text, word) => ` ${text}`.includes(` ${word}`);

    function filter() {
      const { words, ...choices } = Object.fromEntries(new FormData(form));
      const chosen = Object.entries(choices).filter(([, value]) => value);
      for (const row of rows) {
        const { words: topic, statement = "" } = row.dataset;
        const isOfTopic = (word) => (word.length > 3 ? topic.includes(word) : startsWord(topic, word));
        const others = splitWords(words).filter((word) => !isOfTopic(word));
        row.hidden = !(
          others.every((word) => startsWord(statement, word)) &&
          chosen.every(([name, value]) => row.dataset[name] === value)
        );
        (others.length && !row.hidden ? mentions.lastChild : homes.get(row)).append(row);
      }
      for (const track of document.querySelectorAll(".track")) {
        track.hidden = !track.querySelector("li:not([hidden])");
      }
      const count = rows.filter((row) => !row.hidden).length;
      const summary = count ? `${count} of ${rows.length} problems` : "No problem matches.";
      document.querySelector(".found").textContent = count < rows.length ? summary : "";
    }

    // The filters are kept in the address, so that Back, a reload and a link all find them.
    for (const [name, value] of new URLSearchParams(location.search)) {
      if (form.elements.namedItem(name)) form.elements.namedItem(name).value = value;
    }
    filter();
    form.addEventListener("input", () => {
      filter();
      const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
      history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      document.querySelector(".track li:not([hidden]) a")?.focus();
    });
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

  // A browser may keep the whole index for Back, with the progress that it showed then.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && document.querySelector(".standing")) location.reload();
  });
  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".theme")?.addEventListener("click", switchTheme);
    document.querySelectorAll(".filters").forEach(setUpFilters);
    if (navigator.clipboard) document.querySelectorAll(".copyable").forEach(addCopyButton);
  });
}
