"""The words by which the index finds a problem. static/site.js matches a query against them."""

import re
import tomllib
from typing import NamedTuple

from harness.places import bundled
from harness.spec.model import Spec
from harness.spec.problem import Summary

# British, then American. Each is replaced by the other, which does no harm where it makes no word.
SPELLINGS = [
    (r"(?<=\w{2}[iy])s(?=e[drs]?\b|ers\b|ing|ation)", "z"),
    (r"(?<=\w{2}[iy])z(?=e[drs]?\b|ers\b|ing|ation)", "s"),
    (r"(?<=\w{3})our", "or"),
    (r"(behavi|col|neighb)or", r"\1our"),
    (r"(cent|met)re", r"\1er"),
    (r"\b(cent|met)er", r"\1re"),
]
SYNONYMS: dict[str, str] = tomllib.loads(
    (bundled("templates") / "synonyms.toml").read_text("utf-8")
)
TEX_COMMAND = re.compile(r"\\[A-Za-z]+")


class SearchWords(NamedTuple):
    topic: str  # from its names and tags
    statement: str  # the other words of its statement


def list_search_words(summary: Summary, spec: Spec | None) -> SearchWords:
    names = " ".join([summary.id, summary.title, summary.entry, summary.track, *summary.tags])
    names = _respell(names.lower())
    synonyms = (words for key, words in SYNONYMS.items() if re.search(rf"\b{key}\b", names))
    topic = _split(_respell(" ".join([names, *synonyms])))
    statement = _split(_respell(TEX_COMMAND.sub(" ", spec.statement if spec else "").lower()))
    return SearchWords(" ".join(sorted(topic)), " ".join(sorted(statement - topic)))


def _respell(text: str) -> str:
    """The text in both spellings."""
    return " ".join([text, *(re.sub(pattern, other, text) for pattern, other in SPELLINGS)])


def _split(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text))
