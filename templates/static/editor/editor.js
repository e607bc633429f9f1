// Sets up the two Ace editors. The modules that editor.html loads save their text and run it.
"use strict";
{
  const options = {
    mode: "ace/mode/python",
    theme: { cssClass: "ace-harness" }, // coloured by the page's own styles
    wrap: true,
    useWorker: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    enableKeyboardAccessibility: true,
  };
  ace
    .edit("editor", {
      ...options,
      readOnly: true, // until the file has been read
      textInputAriaLabel: `Code of ${document.getElementById("bench").dataset.file}`,
    })
    .renderer.setScrollMargin(10, 10);
  ace
    .edit("call", {
      ...options,
      minLines: 3,
      maxLines: 30,
      showGutter: false,
      highlightActiveLine: false,
      textInputAriaLabel: "The call to run",
    })
    .renderer.setScrollMargin(5, 5);
}
