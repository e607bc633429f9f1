"""Variants: `id@name=value,name=value`, and how the values reach the spec's text."""

from collections.abc import Callable
from typing import Any

from harness.errors import UsageError
from harness.spec.conform import suggest
from harness.spec.document import Keys, SpecFault
from harness.spec.ids import ProblemId

Value = str | int | float | bool
Variant = dict[str, Value]


def format_value(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def choose(parameters: dict[str, list[Value]], settings: str) -> Variant:
    """The variant that `name=value,name=value` picks. The rest keep their first values."""
    variant = {name: values[0] for name, values in parameters.items()}
    for setting in filter(None, settings.split(",")):
        name, _, text = (part.strip() for part in setting.partition("="))
        if name not in parameters:
            raise UsageError(f"no parameter `{name}`; {suggest(name, parameters)}")
        values = {format_value(value): value for value in parameters[name]}
        if text not in values:
            raise UsageError(f"`{name}` cannot be `{text}`; choose from {', '.join(values)}")
        variant[name] = values[text]
    return variant


def assign_variant(base: str, parameters: dict[str, list[Value]], student: str, secret: str) -> str:
    """The name of a student's variant: the same on every regrade, and not to be guessed."""
    import hmac

    def pick(name: str, values: list[Value]) -> Value:
        code = hmac.digest(secret.encode(), f"{base}\0{name}\0{student}".encode(), "sha256")
        return values[int.from_bytes(code) % len(values)]

    variant = {name: pick(name, values) for name, values in parameters.items()}
    return format_variant_id(base, parameters, variant)


def format_variant_id(base: str, parameters: dict[str, list[Value]], variant: Variant) -> str:
    changed = [f"{k}={format_value(v)}" for k, v in variant.items() if v != parameters[k][0]]
    return str(ProblemId(base, ",".join(changed)))


def render(data: Any, variant: Variant, faults: list[SpecFault]) -> Any:
    """Treat each text in the data as a sandboxed Jinja template."""
    import jinja2.sandbox

    # TeX is full of `{#`, so comments get marks that nobody types.
    jinja = jinja2.sandbox.ImmutableSandboxedEnvironment(
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        comment_start_string="{###",
        comment_end_string="###}",
    )

    def fill(text: str, keys: Keys) -> str:
        try:
            return jinja.from_string(text).render(variant)
        except (jinja2.TemplateError, ArithmeticError, TypeError) as error:
            faults.append((keys, f"the template fails: {error}; in TeX, write `{{ {{`"))
            return text

    return map_templates(fill, data)


def map_templates(change: Callable[[str, Keys], Any], data: Any, keys: Keys = ()) -> Any:
    """A copy of the data, in which each text that is a template has gone through `change`."""
    if isinstance(data, dict):
        return {key: map_templates(change, item, (*keys, key)) for key, item in data.items()}
    if isinstance(data, list):
        return [map_templates(change, item, (*keys, index)) for index, item in enumerate(data)]
    return change(data, keys) if isinstance(data, str) and ("{{" in data or "{%" in data) else data
