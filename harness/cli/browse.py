"""`harness list`, `show` and `start`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli import options
from harness.cli.keep_warm import announce_resident
from harness.cli.remarks import format_command
from harness.errors import UsageError
from harness.places import accessing, write_files
from harness.report.text import pluralise, safe

if TYPE_CHECKING:
    from harness.spec.problem import Problem


@click.command("list")
@options.problems
@options.json
def list_problems(folders: tuple[Path, ...], as_json: bool) -> None:
    """List the problems, in learning order, with your progress."""
    import msgspec

    from harness.catalogue import Catalogue
    from harness.progress import Progress
    from harness.report.listing import render_list

    survey, progress = Catalogue.here(folders).survey, Progress()
    for why in survey.broken.values():
        click.echo(safe(why), err=True)
    if as_json:
        following = progress.next_of(survey.problems)
        rows = [
            msgspec.structs.asdict(p) | {"status": progress.status(p.id), "next": p is following}
            for p in survey.problems
        ]
        click.echo(msgspec.json.encode(rows))
        return
    click.echo(render_list(survey.problems, progress, "harness show {}"))


@click.command()
@click.argument("name", metavar="ID")
@options.problems
def show(name: str, folders: tuple[Path, ...]) -> None:
    """Show a problem's statement and examples."""
    from harness.report import statement
    from harness.report.page import build_page
    from harness.service.grader import Grader

    with Grader.for_own_work(folders) as grader:
        problem = grader.catalogue.load(name)
        click.echo(statement.render(problem, build_page(problem, grader)))
        announce_resident(grader)


@click.command()
@click.argument("name", metavar="ID")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--notebook", is_flag=True, help="Write a notebook for Jupyter or Colab.")
@options.problems
def start(name: str, file: Path | None, notebook: bool, folders: tuple[Path, ...]) -> None:
    """Write a starter file, or a project's folder, with its data. It never overwrites a file."""
    from harness.catalogue import Catalogue
    from harness.report.starter import make_starter, name_project_folder, name_starter_file

    catalogue = Catalogue.here(folders)
    problem = catalogue.load(name)
    if problem.spec.project and not (notebook or (file and file.suffix in (".py", ".ipynb"))):
        found = catalogue.packed(name)
        in_pack = bool(found and found[0].manifest.parent == Path.cwd())
        _start_project(problem, file or Path(name_project_folder(problem, in_pack=in_pack)))
        return
    file = file or name_starter_file(problem.base_id).with_suffix(".ipynb" if notebook else ".py")
    if file.suffix.lower() == ".ipynb":
        text, advice = _make_notebook(problem, folders), "Open it in Jupyter or Colab."
    elif notebook:
        raise UsageError(f"a notebook's name must end in .ipynb, and {file} does not")
    else:
        command = format_command("grade", file)
        text, advice = make_starter(problem), f"Fill it in, then run: {command}"
    if file.exists():
        raise UsageError(f"{file} exists already, and was left as it is")
    with accessing("write", file), file.open("x", encoding="utf-8") as starter:
        starter.write(text)
    data = {name: Path(path) for name, path in problem.data.items()}
    beside = " and its data" * bool(_copy_missing(data, file.parent))
    click.echo(safe(f"Wrote {file}{beside}. {advice}"))


def _start_project(problem: "Problem", folder: Path) -> None:
    from harness.report.starter import list_files_to_fill_in, list_handed_out

    count = _copy_missing(list_handed_out(problem), folder)
    done = (
        f"Wrote {pluralise(count, 'file')} in {folder}" if count else f"{folder} is there already"
    )
    files = " and ".join(str(folder / path) for path in list_files_to_fill_in(problem))
    command = format_command("grade", folder, "--problem", problem.id)
    click.echo(safe(f"{done}. Fill in {files or 'the answer'}, then run: {command}"))
    click.echo("Hand in the files that you changed, or the whole folder.")


def _make_notebook(problem: "Problem", folders: tuple[Path, ...]) -> str:
    from harness.notebook.handout import make_notebook
    from harness.service.grader import Grader

    with Grader.for_own_work(folders, resident=False) as grader:
        return make_notebook(problem, grader)


def _copy_missing(files: dict[str, Path], folder: Path) -> int:
    missing = {name: path for name, path in files.items() if not (folder / name).exists()}
    with accessing("write", folder):
        write_files(folder, {name: path.read_bytes() for name, path in missing.items()})
    return len(missing)
