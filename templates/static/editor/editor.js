// Sets up the Ace editor. The modules that editor.html loads save its text and grade it.
"use strict";
ace
  .edit("editor", {
    mode: "ace/mode/python",
    theme: { cssClass: "ace-harness" }, // coloured by the page's own styles
    readOnly: true, // until the file has been read
    useWorker: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    enableKeyboardAccessibility: true,
    textInputAriaLabel: `Code of ${document.getElementById("bench").dataset.file}`,
  })
  .renderer.setScrollMargin(10, 10);
