"""The lines in which the editor's text and the file differ."""

import difflib
from itertools import islice

CONTEXT = 2
MAX_LINES = 3000  # of each text; comparing takes time in proportion to their product
GAP = "⋯"


def list_differences(mine: str, theirs: str) -> list[str]:
    """Each starts with `-` if it is only mine, `+` if only theirs, and a space if in both."""
    ours, others = mine.splitlines(), theirs.splitlines()
    if max(len(ours), len(others)) > MAX_LINES:
        return [f" These texts are too long to compare, at over {MAX_LINES:,} lines."]
    lines = islice(difflib.unified_diff(ours, others, n=CONTEXT), 3, None)  # past its headings
    found = [f" {GAP}" if line.startswith("@@") else line for line in lines]
    return found or [" Only the line endings differ."]
