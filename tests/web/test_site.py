"""The static site, and the rendering under it."""

import base64
import random
import re
import shutil
import zlib
from html.parser import HTMLParser

import numpy as np
import pytest
from learning import FLAGSHIP, PAGES

from harness.catalogue import Catalogue
from harness.errors import ProblemError
from harness.report.drawing import HEIGHT, WIDTH, lay_out_figure
from harness.report.heat import make_heat_map
from harness.report.line_breaks import split_formula
from harness.report.markdown import find_tex_faults, to_html
from harness.report.pictures import compute_pictures
from harness.spec.model import Picture


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.links = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.names.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]


def test_a_variant_with_a_template_of_ones_own(harness, tmp_path):
    (tmp_path / "own" / "static").mkdir(parents=True)
    (tmp_path / "own" / "static" / "site.css").write_text("/* ours */")
    (tmp_path / "own" / "index.html").write_text("{{ site_title }}: {{ problems[0].id }}")
    footer = '{% extends "bundled/base.html" %}{% block footer %}Our course{% endblock %}'
    (tmp_path / "own" / "base.html").write_text(footer)
    options = ["--out", "out", "--problems", PAGES, "--templates", "own", "--title", "A & B"]
    done = harness("site", *options, "--problem", "scaled-softmax@gain=3", "--problem", FLAGSHIP)
    assert done.returncode == 0, done.stderr
    out = tmp_path / "out"
    assert (out / "index.html").read_text() == "A &amp; B: scaled-softmax@gain=3"
    assert (out / "static" / "site.css").read_text() == "/* ours */"
    page = out / "problems" / "scaled-softmax_gain_3.html"
    assert "Multiply by 3" in page.read_text()
    assert "Our course" in page.read_text()
    assert "[0.047426, 0.952574]" in page.read_text()

    for link in Tags(page.read_text()).links:
        if not link.startswith(("data:", "#")):
            assert (page.parent / link.partition("?")[0]).is_file()
    for file in filter(lambda path: path.is_file(), out.rglob("*")):
        assert b"unnormalised_weights" not in file.read_bytes()
        assert b"The exponent is" not in file.read_bytes()

    (out / "problems" / "notes.html").write_text("An instructor's own page")
    assert harness("site", *options, "--problem", FLAGSHIP).returncode == 0
    assert {file.stem for file in page.parent.iterdir()} == {"notes", FLAGSHIP}

    for broken in ("\n{{ misspelt }}", "\n{% if %}"):
        (tmp_path / "own" / "index.html").write_text(broken)
        done = harness("site", *options, "--problem", FLAGSHIP)
        assert (done.returncode, "index.html:2" in done.stderr) == (2, True), done.stderr


def test_a_pack_has_pages_and_no_solution(harness, tmp_path):
    variant = ["--problems", PAGES, "--problem", "scaled-softmax@gain=3"]
    assert harness("export", "--out", "pack", *variant).returncode == 0
    done = harness("site", "--out", tmp_path / "out", cwd=tmp_path / "pack")
    assert done.returncode == 0, done.stderr
    assert "Multiply by 3" in (tmp_path / "out" / "problems" / "scaled-softmax.html").read_text()
    done = harness("solution", "scaled-softmax", cwd=tmp_path / "pack")
    assert (done.returncode, done.stdout, "pack" in done.stderr) == (2, "", True)


def test_faulty_pictures_are_refused_by_line(service, tmp_path):
    shutil.copytree(PAGES, tmp_path, dirs_exist_ok=True)
    spec = tmp_path / "scaled-softmax.yaml"
    text = spec.read_text().replace("torch.eye(3,", "torch.ones(2, 2, 2,")
    spec.write_text(text.replace("arange(4.0)", "arange()").replace("[1, 0.01, 0, 1e-4]", "[0.0]"))
    with pytest.raises(ProblemError) as refusal, service.reopen(Catalogue([tmp_path])) as grader:
        compute_pictures(grader.catalogue.load("scaled-softmax"), grader)
    assert re.search(
        r"(?s)yaml:19.*\(2, 2, 2\).*yaml:20.*TypeError.*yaml:21.*no point", str(refusal.value)
    )


def test_a_log_axis_spaces_decades_evenly_and_skips_zero():
    drawn = lay_out_figure(
        Picture(kind="log-lines", code="", caption=""), np.array([[1, 0.01, 0, 1e-4]])
    )
    places = {text: place for place, text in drawn.y_ticks}
    assert places["10⁻²"] == pytest.approx(HEIGHT / 2)
    heights = [float(y) for y in re.findall(r",([\d.]+)", drawn.paths[0])]
    assert heights == pytest.approx([places[t] for t in ("1", "10⁻²", "10⁻⁴")], abs=0.06)
    assert drawn.paths[0].count("M") == 2


def test_x_range_numbers_the_horizontal_axis():
    picture = Picture(kind="lines", code="", caption="", x_range=(-3, 3))
    ticks = lay_out_figure(picture, np.zeros((1, 61))).x_ticks
    assert (ticks[0], ticks[3], ticks[-1]) == ((0, "-3"), (WIDTH / 2, "0"), (WIDTH, "3"))


def test_a_heat_map_has_a_pixel_for_each_element():
    png = base64.b64decode(make_heat_map(np.array([[-2, 0, 2], [1, np.nan, np.inf]])).url[22:])
    rows = zlib.decompressobj().decompress(png.partition(b"IDAT")[2])
    assert list(rows) == [0, 0, 127, 254, 0, 190, 255, 255]


def test_tex_faults_name_each_formula_and_skip_code_and_prices():
    (fault,) = find_tex_faults(r"$\omega$, `$\no$`, $5 and $6, and $$\nonsense{x}$$")
    assert r"\nonsense{x}" in fault


def test_a_formula_breaks_only_outside_brackets():
    tex = r"a = -f(b + c) + \frac{d - e}{2}, \qquad g_{+} = \left( h = i \right)"
    assert split_formula(tex) == [
        ["a ", "{}= -f(b + c) ", r"{}+ \frac{d - e}{2}, "],
        [" g_{+} ", r"{}= \left( h = i \right)"],
    ]


def test_no_markdown_becomes_markup_of_its_own():
    parts = ["$", "$$", "`", "\\text{", "}", "\n\n", "<script>", "</math>", '"', "[a](", ")", "x"]
    parts += ["javascript:alert(1)", "\\operatorname{", "<img src=x>", "\\href{", "\\", " "]
    dice = random.Random(0)
    for _ in range(2000):
        tags = Tags(to_html("".join(dice.choices(parts, k=dice.randint(1, 9)))))
        assert not tags.names & {"script", "img"}
        assert not any(link.startswith("javascript:") for link in tags.links)
