"""A problem's id: `softmax`, or for a variant `rope-partial@layout=split_half,base=100`."""

from typing import NamedTuple


class ProblemId(NamedTuple):
    base: str
    settings: str = ""  # the parameters in which a variant differs from the default one

    @classmethod
    def parse(cls, text: str | None) -> "ProblemId":
        base, _, settings = (text or "").partition("@")
        return cls(base, settings)

    def __str__(self) -> str:
        return f"{self.base}@{self.settings}" if self.settings else self.base
