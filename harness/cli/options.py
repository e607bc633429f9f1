"""Options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from harness.devices import Device

Command = TypeVar("Command", bound=Callable[..., Any])
ON_ANY_DEVICE = "Where the inputs lie. meta judges placement only."
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
NEW_FOLDER = click.Path(file_okay=False, path_type=Path)

problems = click.option(
    "--problems", "folders", type=FOLDER, multiple=True, help="A folder of your own problems."
)
out = click.option("--out", required=True, type=NEW_FOLDER, help="The folder to write.")
seed = click.option("--seed", type=int, default=0, help="Draw other cases.")
timed = click.option(
    "--time", "timed", is_flag=True, help="Also time right answers beside the reference, unscored."
)
json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")


class AnswerPath(click.Path):
    """A learner's file or folder. Other commands take a problem's id, so one may be given here."""

    def __init__(self, allow_dash: bool = False) -> None:
        super().__init__(exists=True, allow_dash=allow_dash, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter as error:
            from harness.report.starter import name_starter_file

            if os.path.isfile(file := name_starter_file(str(value).removesuffix(".py"))):
                self.fail(f"{error.message} Did you mean {file}?", param, ctx)
            raise


def problem(meaning: str) -> Callable[[Command], Command]:
    return click.option("--problem", "names", multiple=True, metavar="ID", help=meaning)


def device(meaning: str = ON_ANY_DEVICE, meta: bool = True) -> Callable[[Command], Command]:
    choice = click.Choice([each.value for each in Device if meta or each.has_values])
    return click.option("--device", type=choice, default="cpu", show_default=True, help=meaning)
