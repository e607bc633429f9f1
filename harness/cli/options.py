"""Options that several commands share."""

from pathlib import Path

import click

from harness.devices import Device

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

problems = click.option(
    "--problems", "folders", type=FOLDER, multiple=True, help="A folder of your own problems."
)
device = click.option(
    "--device",
    type=click.Choice([device.value for device in Device]),
    default="cpu",
    show_default=True,
    help="Where the inputs lie. meta judges placement only.",
)
seed = click.option("--seed", type=int, default=0, help="Draw other cases.")
json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
