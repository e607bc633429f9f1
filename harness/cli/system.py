"""`harness doctor` and `harness stop`."""

import sys
from pathlib import Path

import click

from harness.cli import options
from harness.report.text import paint, safe


@click.command()
@options.problems
def doctor(folders: tuple[Path, ...]) -> None:
    """Say what protects this machine from a submission, and check the course's dependencies.

    Exits 1 if one of those is missing.
    """
    from importlib.metadata import version

    from harness.catalogue import Catalogue
    from harness.classroom.dependencies import find_unmet, list_requirements
    from harness.devices import Device
    from harness.errors import UsageError
    from harness.places import cache_folder
    from harness.sandbox.launcher import wants_resident
    from harness.service.grader import Grader

    devices = [device.value for device in Device if not device.is_gpu]
    with Grader(allow_unconfined=True) as grader:
        guards = grader.probe()
        gpu = Device.MPS if sys.platform == "darwin" else Device.CUDA
        try:
            with grader.reopen(grader.catalogue, gpu) as on_gpu:
                on_gpu.probe()
            devices.append(gpu)
        except UsageError as error:
            devices.append(f"not {gpu} ({str(error).partition(': ')[2]})")
    resident = "a resident" if wants_resident() else "a fresh"
    facts = {
        "versions": f"harness {version('harness-grader')}, torch {version('torch')}, "
        f"Python {sys.version.split()[0]}",
        "workers": f"{'forked from' if grader.launcher.forks else 'spawned by'} {resident} server",
        "devices": ", ".join(devices),
        "cache": str(cache_folder()),
    }
    click.echo("".join(f"{name:<10}{safe(text)}\n" for name, text in facts.items()))
    for what, holds in {
        "a submission runs in its own process, with limits on time, memory and output": True,
        "the kernel limits its resources": guards.limits,
        "it reads only libraries, and writes only its scratch folder (Landlock)": guards.files,
        "it has no network, starts no processes and signals none (seccomp)": guards.system_calls,
    }.items():
        click.echo(f"{paint('✓', 'green') if holds else paint('✗', 'red')} {what}")
    if not guards.confined:
        click.echo("\n" + "\n".join(map(safe, guards.gaps)))
        click.echo("Not confined: grade only code that you would run yourself.")
    catalogue = Catalogue.here(folders)
    unmet = dict(find_unmet(catalogue))
    for wanted in list_requirements(catalogue):
        sign, why = (
            (paint("✗", "red"), f": {unmet[wanted]}")
            if wanted in unmet
            else (paint("✓", "green"), "")
        )
        click.echo(f"{sign} {safe(f'the course needs {wanted}{why}')}")
    sys.exit(1 if unmet else 0)


@click.command()
def stop() -> None:
    """End the resident servers that keep torch and the harness loaded."""
    from harness.protocol.resident_socket import SUFFIX, stop_resident
    from harness.sandbox.residents import list_residents
    from harness.sandbox.spare_client import stop_spare_servers

    count = sum(map(stop_resident, list_residents(SUFFIX))) + stop_spare_servers()
    click.echo("Stopped." if count else "No resident server is running.")
