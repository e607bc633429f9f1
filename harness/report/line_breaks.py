"""Where a displayed formula may break, since browsers do not break MathML themselves."""

import re

TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
OPENING = {"{", "(", "[", r"\{", r"\left", r"\begin", r"\lfloor", r"\lceil", r"\lVert", r"\langle"}
CLOSING = {"}", ")", "]", r"\}", r"\right", r"\end", r"\rfloor", r"\rceil", r"\rVert", r"\rangle"}
GAPS = {r"\quad", r"\qquad"}
OPERATORS = {"=", "+", "-", r"\cdot", r"\approx", r"\le", r"\ge", r"\leftarrow"}


def split_formula(tex: str) -> list[list[str]]:
    """Its equations, each in pieces that start at an operator outside all brackets."""
    equations, depth, previous = [[""]], 0, ""
    for token in TOKEN.findall(tex):
        depth += (token in OPENING) - (token in CLOSING)
        pieces = equations[-1]
        if depth == 0 and token in GAPS:
            equations.append([""])
        elif (
            depth == 0 and token in OPERATORS and previous not in {"", "^", "_", *OPERATORS, *GAPS}
        ):
            pieces.append("{}" + token)  # the empty group keeps the operator's spacing
        else:
            pieces[-1] += token
        previous = token if token.strip() else previous
    return [pieces for pieces in equations if "".join(pieces).strip()]
