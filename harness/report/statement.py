"""A problem, for a terminal."""

import re

from harness.report.inputs import InputRow
from harness.report.page import Page
from harness.report.text import format_section, indent, paint, safe
from harness.spec.problem import Problem

# Only what reads the same in any context. All other TeX is left as written.
SYMBOLS = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "varepsilon": "ε",
    "theta": "θ", "lambda": "λ", "mu": "μ", "pi": "π", "rho": "ρ", "sigma": "σ", "tau": "τ",
    "phi": "φ", "varphi": "φ", "omega": "ω", "Phi": "Φ", "sum": "Σ", "infty": "∞", "cdot": "·",
    "times": "×", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "approx": "≈",
    "pm": "±", "in": "∈", "to": "→", "leftarrow": "←", "dots": "…", "ldots": "…", "cdots": "…",
    "top": "T", "lfloor": "⌊", "rfloor": "⌋", "sqrt": "√", "quad": " ", "qquad": "  ",
    "left": "", "right": "", "big": "", "Big": "", "bigl": "", "bigr": "",
    "_": "_", "!": "", " ": " ", "odot": "⊙", "lVert": "‖", "rVert": "‖", "|": "‖",
    "ell": "ℓ", "eta": "η", "partial": "∂", "nabla": "∇", "lceil": "⌈", "rceil": "⌉", "mid": "|",
    "prod": "Π",
} | {name: name for name in ("sin", "cos", "tanh", "exp", "log", "ln", "min", "max")}  # fmt: skip
ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304"}
MATHS = re.compile(r"(`[^`]*`)|\$\$(.+?)\$\$|\$(?=\S)([^$]+?)(?<=\S)\$(?!\d)", re.DOTALL)
GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
FONT = r"\\(?:text|mathrm|operatorname|mathbf|texttt)\{([^{}]*)\}"
ACCENTED = r"\\(hat|tilde|bar)(?:\{(\w|\\[A-Za-z]+)\}|(?: |(?=\\))(\w|\\[A-Za-z]+))"
FRACTION = rf"\\[dt]?frac{GROUP}{GROUP}"
SCRIPT_OR_ROOT = rf"((?<!\\)[_^]|\\sqrt){GROUP}"


def render(problem: Problem, page: Page) -> str:
    spec = problem.spec
    facts = " · ".join([problem.id, spec.difficulty, *spec.tags])
    blocks = [
        f"{paint(spec.title, bold=True)}\n{paint(facts, dim=True)}",
        format_prose(spec.statement),
        format_section("Signature", paint(problem.format_signatures(), "cyan")),
    ]
    for title, rows in (("Arguments", page.arguments), ("Sizes", page.sizes)):
        blocks += [format_section(title, _format_table(rows))] if rows else []
    blocks.append(format_section("Returns", format_prose(spec.returns)))
    blocks.append(format_section("Rules", format_prose("\n".join(page.rules))))
    for number, example in enumerate(page.examples, 1):
        output = "→ " + safe(example.output).replace("\n", "\n  ")
        parts = [paint(example.call, "cyan"), output, format_prose(example.explanation)]
        blocks.append(format_section(f"Example {number}", "\n".join(filter(None, parts))))
    return "\n\n".join(blocks)


def format_prose(markdown: str) -> str:
    """Leave the Markdown as it is, and turn its TeX into readable text."""
    return safe(MATHS.sub(_format_maths, markdown.strip()))


def _format_maths(found: re.Match[str]) -> str:
    if found[1]:
        return found[1]
    tex = re.sub(FONT, r"\1", found[2] or found[3])
    tex = re.sub(ACCENTED, lambda f: (f[2] or f[3]) + ACCENTS[f[1]], tex)
    tex = re.sub(r" *\\[,;] *", " ", tex)
    for _ in range(3):
        tex = re.sub(FRACTION, lambda f: f"{_bracket(f[1])}/{_bracket(f[2])}", tex)
        tex = re.sub(SCRIPT_OR_ROOT, lambda f: f[1] + _bracket(f[2], f[1] == r"\sqrt"), tex)
    tex = re.sub(r"\\([A-Za-z]+|.)", lambda f: SYMBOLS.get(f[1], f[0]), tex).strip()
    return indent(tex, 4) if found[2] else tex


def _bracket(tex: str, always: bool = False) -> str:
    return tex if re.fullmatch(r"\\?[^\W_]+", tex) and not always else f"({tex})"


def _format_table(rows: list[InputRow]) -> str:
    width = max(len(row.name) for row in rows) + 2
    lines = []
    for row in rows:
        parts = [format_prose(row.about), safe(f"{row.kind} {row.range}".strip())]
        text = indent("\n".join(filter(None, parts)), width).lstrip()
        lines.append(paint(row.name.ljust(width), "cyan") + text)
    return "\n".join(lines)
