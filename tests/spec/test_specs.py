"""Problem specs as people write them, and as nobody should."""

import json
import random
import time

import jsonschema
import pytest
import yaml
from common import ROOT

from harness.authoring.schema import json_schema
from harness.catalogue import Catalogue
from harness.errors import ProblemError
from harness.spec.document import read

SPEC = """\
title: Shift
statement: Add $\\epsilon$ to each élément.
signature: shift(x, eps)
sizes:
  N: {min: 1, max: 9}
arguments:
  x: {type: array, shape: [N]}
  eps: {type: float, min: 1e-5, max: 1}
returns: A tensor.
"""
REFERENCE = "def shift(x, eps):\n    return x + eps\n"


@pytest.fixture
def load(tmp_path):
    def run(spec, reference=REFERENCE, name="shift"):
        base = name.partition("@")[0]
        (tmp_path / f"{base}.yaml").write_bytes(spec if isinstance(spec, bytes) else spec.encode())
        if reference:
            (tmp_path / f"{base}.py").write_text(reference)
        return Catalogue([tmp_path]).load(name)

    return run


@pytest.fixture
def refusal(load, service, tmp_path):
    """The message with which a problem is refused, on the way to a grade."""

    def run(*arguments, **options):
        with pytest.raises(ProblemError) as caught:
            problem = load(*arguments, **options)
            with service.reopen(Catalogue([tmp_path])) as grader:
                grader.grade(REFERENCE, problem.id)
        return str(caught.value).replace(f"{tmp_path}/", "")

    return run


@pytest.mark.parametrize(
    "saved",
    [
        SPEC.encode("utf-8-sig"),
        SPEC.encode("utf-16"),
        SPEC.replace("\n", "\r\n").encode(),
        f"%YAML 1.2\n---\n{SPEC}...\n".encode(),
        SPEC.replace("\n", "  # a note\n\n").rstrip().encode(),
    ],
    ids=["bom", "utf-16", "crlf", "markers", "comments"],
)
def test_a_spec_means_the_same_however_it_is_saved(load, saved):
    spec = load(saved).spec
    assert spec.statement == "Add $\\epsilon$ to each élément."
    assert spec.arguments["eps"].min == 1e-5
    assert spec == load(SPEC).spec


def test_a_yml_file_is_shown_under_an_ascii_locale(harness, tmp_path):
    (tmp_path / "shift.yml").write_bytes(SPEC.encode())
    plain = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0, "PYTHONIOENCODING": "utf-8"}
    assert "each élément" in harness("show", "shift", "--problems", ".", env=plain).stdout


def test_stated_examples_are_shown_before_there_is_a_reference(harness, tmp_path):
    example = "examples: [{args: {x: [1], eps: 0.5}, output: [1.5]}]"
    (tmp_path / "shift.yaml").write_bytes((SPEC + example).encode())
    assert "→ [1.5]" in harness("show", "shift", "--problems", ".").stdout


def test_words_that_yaml_once_took_for_booleans_stay_words(load):
    assert load(SPEC + "tags: [no, on, 2027-01-02]\n").spec.tags == ["no", "on", "2027-01-02"]


def test_all_faults_come_at_once_with_line_and_remedy(refusal):
    faults = [
        "dificulty: easy",
        "title: Again",
        "order: first",
        'hints: ["Use $\\frac{a}{b}$."]',
        "constraints: [M > 1]",
    ]
    assert refusal(SPEC + "\n".join(faults)).split("\n") == [
        "shift.yaml:10: dificulty: unknown key; did you mean `difficulty`?",
        "shift.yaml:11: `title` is given twice, first on line 1; keep one",
        "shift.yaml:12: order: expected a whole number, got text",
        "shift.yaml:13: this text is mangled: double quotes treat \\ as an escape; use single "
        "quotes, or a `|` block",
        "shift.yaml:14: constraints.0: `M` is not a size or an argument; choose from N, x, eps",
    ]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("type: array", "type: tensor", "7: arguments.x.type: unknown type `tensor`"),
        ("max: 9", "max: true", "5: sizes.N.max: expected"),
        ("min: 1, max: 9", "min: 9, max: 1", "5: sizes.N: nothing lies between 9 and 1"),
        ("shape: [N]", "shape: [n]", "7: arguments.x.shape: `n` is not a size"),
        ("arguments:", "argument:", "6: argument: unknown key; did you mean `arguments`?"),
        ("  N:", "\tN:", "5: found character that cannot start any token"),
        ("Add $\\epsilon$", '"$\\sqrt 2$" #', "2: found unknown escape character"),
        ("title: Shift", "version: 2\nnovelty: 1", "1: version: this harness reads version 1"),
        ("returns: A tensor.\n", "", "1: `returns` is missing"),
    ],
)
def test_one_fault_gives_one_message(refusal, old, new, words):
    (line,) = refusal(SPEC.replace(old, new)).split("\n")
    assert line.startswith(f"shift.yaml:{words}")


@pytest.mark.parametrize(
    ("spec", "remedy"),
    [
        (f"```yaml\n{SPEC}```", "remove the Markdown fence"),
        (SPEC.replace("title: ", "title:\xa0"), "no-break space"),
        (SPEC.replace("  N:", "\tN:"), "indent with spaces"),
        (SPEC.replace("title: Shift", "title:"), "give it a value"),
        (SPEC + "order: '3'", "remove the quotes"),
    ],
    ids=["fence", "no-break space", "tab", "empty", "quoted number"],
)
def test_slips_of_typing_and_pasting_are_named(refusal, spec, remedy):
    assert remedy in refusal(spec)


def test_another_encoding_is_named(refusal):
    assert refusal(SPEC.encode("cp1252")).endswith("save the file as UTF-8")


def test_wrong_examples_are_refused_together(refusal):
    examples = """examples:
  - {args: {x: [1, 2], eps: 0.5}, output: [1.5, 2.6]}
  - {args: {x: [1, 2], eps: 7}}
"""
    first, second = refusal(SPEC + examples).split("\n")
    assert first.startswith("shift.yaml:11: examples.0.output: the reference gives [1.5, 2.5]")
    assert second.startswith("shift.yaml:12: examples.1: `eps` is outside the accepted inputs")


def test_constraints_that_nothing_meets_are_the_problems_fault(refusal):
    assert "meets `N > 10`" in refusal(SPEC + "constraints: [N > 10]")


def test_a_reference_that_raises_is_never_the_learners_fault(harness, load, tmp_path):
    load(SPEC, "def shift(x, eps):\n    x[3]\n    return x + eps\n")
    (tmp_path / "mine.py").write_text(REFERENCE)
    done = harness("grade", "mine.py", "--problems", ".")
    assert (done.returncode, done.stdout) == (2, "")
    assert "shift.py:2: the reference raises IndexError" in done.stderr


def test_a_broken_spec_leaves_the_good_ones_working(harness, grade_json, load, tmp_path):
    load(SPEC)
    (tmp_path / "broken.yaml").write_text("title: [")
    (tmp_path / "mine.py").write_text(REFERENCE)
    listed = harness("list", "--json", "--problems", ".")
    assert "shift" in [problem["id"] for problem in json.loads(listed.stdout)]
    assert "broken.yaml:" in listed.stderr
    assert grade_json("mine.py", "--problems", ".")[0] == 0


def test_a_clash_of_ids_names_both_files(load, tmp_path):
    (tmp_path / "week2").mkdir()
    (tmp_path / "week2" / "shift.yaml").write_text(SPEC)
    with pytest.raises(ProblemError) as caught:
        load(SPEC)
    assert str(tmp_path / "shift.yaml") in str(caught.value)
    assert str(tmp_path / "week2" / "shift.yaml") in str(caught.value)


def template(text):
    return SPEC + f"parameters: {{word: [a, b]}}\nhints:\n  - |\n    {text}\n"


HOSTILE = {
    "alias bomb": (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)),
        "limit of 100,000 values",
    ),
    "alias to itself": ("a: &a [*a]", "no anchor &a"),
    "deep nesting": ("a: " + "[" * 200_000, "nested over 32"),
    "huge file": ("# " + "x" * 2_000_000, "limit of 1,000,000 bytes"),
    "python tag": ("!!python/object/apply:os.getcwd []", "should hold `key: value`"),
    "huge shape": (SPEC.replace("[N]", "[100000, 100000]"), "limit of 262,144"),
    "huge size": (
        SPEC.replace("min: 1, max: 9", "min: 9999999999, max: 99999999999"),
        "size limit",
    ),
    "huge power": (SPEC.replace("max: 9", "max: 9**9**9**9"), "`9**9**9**9` fails"),
    "extends itself": ("extends: shift", "shift → shift is a cycle"),
    "template power": (template("{{ 9 ** 9 ** 9 }}"), "may not use loops, macros or powers"),
    "template loop": (template("{% for i in range(99999) %}{% endfor %}"), "may not use loops"),
    "template repeat": (template("{{ word * 99999999999 }}"), "long texts"),
    "template width": (template("{{ '%99999999999d' % 1 }}"), "long texts"),
    "template padding": (template("{{ word.center(99999999999) }}"), "calls or filters"),
    "template doubling": (template("{% set word = word ~ word %}" * 60), "over the limit"),
    "template escape": (template("{{ word.__class__.__mro__ }}"), "unsafe"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_spec_is_refused_quickly(refusal, name):
    spec, words = HOSTILE[name]
    start = time.process_time()
    assert words in refusal(spec)
    assert time.process_time() - start < 3


def test_a_cycle_of_extensions_is_spelt_out(refusal, tmp_path):
    (tmp_path / "other.yaml").write_text("extends: shift")
    assert "shift → other → shift" in refusal("extends: other")


def test_parameters_reach_typed_keys_and_the_listing(load, tmp_path):
    spec = SPEC.replace("[N]}", "[N], dtype: '{{ dtype }}', scale: ['{{ size }}']}")
    spec = spec.replace("Shift", "Shift in {{ dtype }}")
    spec += "parameters: {dtype: [float32, bfloat16], size: [1, 0.5]}"
    x = load(spec, name="shift@size=0.5,dtype=bfloat16").spec.arguments["x"]
    assert (x.dtype, x.scale) == ("bfloat16", [0.5])
    assert Catalogue([tmp_path]).survey.problems[0].title == "Shift in float32"


def test_an_extension_in_another_folder_finds_its_parents_files(load, service, tmp_path):
    (tmp_path / "draws.py").write_text(
        "from hypothesis import strategies as st\n\ndef small(N):\n    return st.integers(1, N)\n"
    )
    custom = "{type: custom, strategy: draws.py:small}"
    load(SPEC.replace("{type: float, min: 1e-5, max: 1}", custom))
    (tmp_path / "week2").mkdir()
    (tmp_path / "week2" / "longer.yaml").write_text("extends: shift\nsizes: {N: {max: 20}}")
    problem = Catalogue([tmp_path]).load("longer")
    assert (problem.spec.sizes["N"].min, problem.spec.sizes["N"].max) == (1, 20)
    with service.reopen(Catalogue([tmp_path])) as grader:
        assert grader.grade(REFERENCE, "longer").passed


def random_value(dice, depth=0):
    kind = dice.randrange(5 if depth > 3 else 7)
    if kind < 4:
        number = dice.uniform(-9, 9) * 10.0 ** dice.randint(-20, 20)
        return [dice.choice([None, True, False]), dice.randint(-(10**12), 10**12), number, 7][kind]
    if kind == 4:
        return "w" + "".join(dice.choices("ab é:#-'\\{}[],&*$", k=dice.randrange(9)))
    items = [random_value(dice, depth + 1) for _ in range(dice.randrange(4))]
    return items * 2 if kind == 5 else {f"k{at}": item for at, item in enumerate(items)}


def test_the_reader_gives_back_what_another_writer_wrote(tmp_path):
    dice, path = random.Random(0), tmp_path / "any.yaml"
    for _ in range(300):
        data = {f"key{at}": random_value(dice) for at in range(4)}
        flow = dice.choice([True, False, None])
        text = yaml.safe_dump(data, default_flow_style=flow, allow_unicode=True)
        path.write_bytes(text.encode())
        document = read(path)
        assert (document.data, document.faults) == (data, [])
        assert all(f"{key}:" in text.split("\n")[document.line((key,)) - 1] for key in data)


def test_a_damaged_spec_loads_or_is_refused_with_a_line(tmp_path):
    from harness.spec.loading import load

    dice, path = random.Random(0), tmp_path / "any.yaml"
    whole = (ROOT / "tests/data/course/gated-mean.yaml").read_bytes() + b"parameters: {p: [1, 2]}\n"
    scraps = [b"", b"\n", b": ", b"[", b"}", b"null", b"{{", b'"', b"*a", b"\xff", b"- ", b"1e999"]
    refused = 0
    for _ in range(400):
        at = dice.randrange(len(whole))
        path.write_bytes(
            whole[:at] + dice.choice(scraps) + whole[at + dice.choice([0, 1, 5, 30]) :]
        )
        try:
            load("any", {"any": path}, {})
        except ProblemError as error:
            assert str(error).removeprefix(f"{path}:")[0].isdigit()
            refused += 1
    assert 200 < refused < 400


def test_the_schema_takes_every_shipped_spec_and_no_misspelt_one(harness, tmp_path):
    schema = json.loads(harness("schema").stdout)
    assert schema == json.loads(json.dumps(json_schema()))
    editor = jsonschema.Draft202012Validator(schema)
    editor.check_schema(schema)
    for path in Catalogue([ROOT / "tests/data/course", ROOT / "examples/course"]).files.values():
        assert [error.message for error in editor.iter_errors(read(path).data)] == [], path
    for old, new in [("title", "titel"), ("shape", "shap"), ("max: 9", "max: [9]")]:
        assert not editor.is_valid(yaml.safe_load(SPEC.replace(old, new)))


def test_the_spec_reference_is_current(harness):
    page = (ROOT / "docs/spec.md").read_text("utf-8")
    assert page == harness("schema", "--markdown").stdout, "harness schema --markdown >docs/spec.md"
