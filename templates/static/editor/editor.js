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
  const editor = ace.edit("editor", {
    ...options,
    readOnly: true, // until the file has been read
    textInputAriaLabel: `Code of ${document.getElementById("bench").dataset.file}`,
  });
  editor.renderer.setScrollMargin(10, 10);

  // On a phone it is only as tall as the code, so that the result comes right under that.
  const narrow = matchMedia("(max-width: 860px)");
  function fitHeight() {
    editor.setOptions(narrow.matches ? { minLines: 7, maxLines: 24 } : { minLines: 0, maxLines: 0 });
    if (!narrow.matches) editor.container.style.height = "";
    editor.resize(true);
  }
  narrow.addEventListener("change", fitHeight);
  fitHeight();

  ace
    .edit("call", {
      ...options,
      minLines: 3,
      maxLines: 8,
      showGutter: false,
      highlightActiveLine: false,
      textInputAriaLabel: "The call to run",
    })
    .renderer.setScrollMargin(5, 5);
}
