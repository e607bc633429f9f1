"""The problem format. The descriptions here are the JSON Schema and the spec reference."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

FORMAT_VERSION = 1
WRITTEN = ("examples", "regressions")  # the cases that are written out, each list a group
STRIDED = "strided"  # the condition of an edge that any non-contiguous tensor meets
TARGETS = "<targets>"  # in place of a check's name: the group's targets judge it
ANYTHING = "anything"  # a result that is judged by what is worked out from it may be this

Blunder = Literal["zeros", "a constant", "a 1% error", "half precision"]  # the gravest first
Freedom = Literal["sign", "permutation", "relabelling"]
Countable = Literal["loops", "lines", "operations", "arithmetic", "memory"]
Measure = Literal[Countable, "largest_tensor"]
DType = Literal[
    "float32", "float64", "float16", "bfloat16", "int64", "int32", "int8", "uint8", "bool"
]  # fmt: skip
Size = int | str
Bound = int | float | str
Spread = Literal["small", "even", "log"]
Positive = Annotated[float, Meta(gt=0)]


def doc(text: str, **limits: Any) -> Meta:
    return Meta(description=text, **limits)


class Strict(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class Accepts(Strict, tag_field="type", kw_only=True):
    about: Annotated[str, doc("What the value means, for the page.")] = ""
    optional: Annotated[bool, doc("Whether it is sometimes None.")] = False


class ArrayOf(Accepts, tag="array", kw_only=True):
    """A tensor or a NumPy array, filled densely."""

    shape: Annotated[
        list[Size | list[Size]],
        doc("Sizes or expressions; `...` is 0 to 2 shared axes. A list of shapes gives a choice."),
    ]
    dtype: Annotated[
        DType | list[DType], doc("One dtype, or a choice. For NumPy, float64 by default.")
    ] = "float32"
    min: Annotated[Bound | None, doc("The least element. Give both bounds or neither.")] = None
    max: Annotated[Bound | None, doc("The greatest element.")] = None
    scale: Annotated[
        list[float], doc("Without bounds, elements are normal times one of these.", min_length=1)
    ] = field(default_factory=lambda: [1.0])
    offset: Annotated[
        list[float], doc("Without bounds, one of these is added to all elements.", min_length=1)
    ] = field(default_factory=lambda: [0.0])
    contiguous: Annotated[bool, doc("Whether it is always contiguous in memory.")] = False


class Integer(Accepts, tag="integer", kw_only=True):
    """A Python int."""

    min: Annotated[Size, doc("The least value: a number or an expression.")]
    max: Annotated[Size, doc("The greatest value.")]
    multiple_of: Annotated[Size, doc("Every value is a multiple of this.")] = 1
    spread: Annotated[Spread, doc("`small` suits sizes: most cases stay near `min`.")] = "small"


class Number(Accepts, tag="number", kw_only=True):
    """A Python int or float."""

    min: Annotated[Bound, doc("The least value: a number or an expression.")]
    max: Annotated[Bound, doc("The greatest value.")]
    typical: Annotated[list[int | float], doc("Values to try often.")] = []


class Float(Number, tag="float", kw_only=True):
    """A Python float."""


class Boolean(Accepts, tag="boolean", kw_only=True):
    """True or False."""


class Choice(Accepts, tag="choice", kw_only=True):
    """One of the listed values."""

    values: Annotated[list[Any], doc("The values, simplest first.", min_length=1)]


class Text(Accepts, tag="string", kw_only=True):
    """A str."""

    alphabet: Annotated[str, doc("The characters to draw from.", min_length=1)]
    length: Annotated[tuple[Size, Size], doc("The least and greatest length.")]


class Bytes(Accepts, tag="bytes", kw_only=True):
    """A bytes object."""

    alphabet: Annotated[
        str, doc("Text whose UTF-8 bytes are drawn from. By default, any byte.")
    ] = ""
    length: Annotated[tuple[Size, Size], doc("The least and greatest length.")]


class TupleOf(Accepts, tag="tuple", kw_only=True):
    """A tuple of fixed length."""

    items: Annotated[list["Domain"], doc("What each place accepts.")]


class ListOf(Accepts, tag="list", kw_only=True):
    """A list whose items are drawn one by one."""

    of: Annotated["Domain", doc("What an item accepts.")]
    length: Annotated[tuple[Size, Size], doc("The least and greatest length.")]


class SetOf(ListOf, tag="set", kw_only=True):
    """A set, drawn as a list is. Repeats can make it smaller than its least length."""


class DictOf(Accepts, tag="dict", kw_only=True):
    """A dict with fixed keys."""

    fields: Annotated[dict[str, "Domain"], doc("What each name accepts.")]


class Record(DictOf, tag="dataclass", kw_only=True):
    """An instance of a dataclass that the grader makes."""

    name: Annotated[str, doc("The class's name.", pattern=r"^[^\W\d]\w*$")]


class Either(Accepts, tag="either", kw_only=True):
    """A value of one of several kinds."""

    options: Annotated[list["Domain"], doc("The kinds, simplest first.", min_length=1)]


class Computed(Accepts, tag="computed", kw_only=True):
    """A value worked out from the others."""

    value: Annotated[str, doc("An expression, such as `heads * d` or `(H, W)`.")]


class Built(Accepts, tag="python", kw_only=True):
    """An object built inside the worker: a class, a callback, a small model."""

    code: Annotated[str | list[str], doc("A Python expression, or a choice of them.")]


class Custom(Accepts, tag="custom", kw_only=True):
    """A value from a Hypothesis strategy of your own."""

    strategy: Annotated[
        str, doc("`file.py:function`, beside the spec.", pattern=r"^[^:]+\.py:\w+$")
    ]


class FromFile(Accepts, tag="file", kw_only=True):
    """An array from a file, which no submission can open."""

    npy: Annotated[str, doc("A `.npy` file, found as `data` is.", pattern=r"\.npy$")]


Domain = (
    ArrayOf | Integer | Number | Float | Boolean | Choice | Text | Bytes
    | TupleOf | ListOf | SetOf | DictOf | Record | Either | Computed | Built | Custom | FromFile
)  # fmt: skip


class Explicit(Strict, kw_only=True):
    """Accepts |got - expected| <= atol + rtol * |expected|."""

    atol: Annotated[float, doc("The absolute allowance.", ge=0)] = 0.0
    rtol: Annotated[float, doc("The relative allowance.", ge=0)] = 0.0


Tolerance = Literal["derived", "relative", "exact"] | Explicit


class Compare(Strict, kw_only=True):
    """How a result is compared that has more than one right value."""

    up_to: Annotated[
        Freedom | list[Freedom],
        doc("What may differ: each row's sign, the order of the rows, or the names of labels."),
    ] = []
    by: Annotated[
        str | list[str], doc("Expressions over the result that are compared in its place.")
    ] = []


class Efficiency(Strict, kw_only=True):
    """What a group's cases may cost, beside the reference. Give `growth` or `factor`."""

    count: Annotated[Countable, doc("What is counted. `loops` is the length of the longest one.")]
    growth: Annotated[
        list[str], doc("Sizes with which the count may grow no faster than the reference's.")
    ] = []
    like: Annotated[
        Literal[1] | str | None,
        doc("The growth that the page promises to allow, such as `N * M`; 1 for none."),
    ] = None
    factor: Annotated[
        Annotated[float, Meta(ge=1, le=1e6)] | None,
        doc("How many times the reference's count it may be."),
    ] = None


class Group(Strict, kw_only=True):
    """A named set of cases that carries credit. It passes when all of its cases do."""

    inputs: Annotated[
        dict[str, Any],
        doc("Inputs that differ here: changed keys, a whole new kind, or a fixed value."),
    ] = field(name="with", default={})
    when: Annotated[str | None, doc("An expression that every case meets.")] = None
    setup: Annotated[str | None, doc("Replaces the problem's `setup`.")] = None
    steps: Annotated[str | None, doc("Replaces the problem's `steps`.")] = None
    gradients: Annotated[
        list[str], doc("Tensors or modules whose gradients of the last result are compared.")
    ] = []
    raises: Annotated[str | None, doc("The exception that every case must raise.")] = None
    check: Annotated[
        str | None, doc("A `@check` of the reference file that judges in place of comparison.")
    ] = None
    targets: Annotated[
        dict[str, str], doc("Named conditions on the results, which judge in place of comparison.")
    ] = {}
    forbids: Annotated[list[str], doc("Built-ins banned here, beside the problem's.")] = []
    efficiency: Annotated[
        Efficiency | None, doc("A limit on cost. Only a right answer earns such a group.")
    ] = None
    largest_tensor: Annotated[
        Size | None, doc("The most elements that any tensor formed on the way may have.")
    ] = None
    tolerance: Annotated[Tolerance | None, doc("Replaces the problem's `tolerance`.")] = None
    cases: Annotated[
        Annotated[int, Meta(ge=1, le=2000)] | None,
        doc("How many cases. By default the groups share the problem's."),
    ] = None
    weight: Annotated[Positive, doc("The group's share of the score.")] = 1.0
    hidden: Annotated[bool, doc("Whether feedback and packs leave its cases out.")] = False

    def __post_init__(self) -> None:
        if self.targets and not self.check:  # in most ways, they are one more check
            self.check = TARGETS


class Example(Strict, kw_only=True):
    """A case written out."""

    args: Annotated[dict[str, Any], doc("Inputs by name. Defaults may be left out.")] = {}
    steps: Annotated[str | None, doc("Replaces the problem's `setup` and `steps`.")] = None
    output: Annotated[
        Any, doc("The last result, checked against the reference. Computed if left out.")
    ] = None
    raises: Annotated[str | None, doc("The exception that it raises.")] = None
    explanation: Annotated[str, doc("Markdown with TeX.")] = ""


class Limits(Strict, kw_only=True):
    """What a submission may use."""

    seconds: Annotated[float, doc("For one case, not counting a busy machine.", gt=0, le=600)] = 4
    memory_mb: Annotated[int, doc("Beyond what torch itself takes.", ge=64, le=65536)] = 1024
    processes: Annotated[int, doc("How many it may start, within those limits.", ge=0, le=32)] = 0


class Picture(Strict, kw_only=True):
    """A figure on the page, computed from the reference."""

    kind: Annotated[
        Literal["heatmap", "lines", "log-lines", "arrows"],
        doc("`heatmap` takes a matrix, `lines` one row a line, `arrows` (panels, arrows, 2)."),
    ]
    code: Annotated[str, doc("A Python expression that gives the tensor.")]
    caption: Annotated[str, doc("What to see in it.")]
    x: Annotated[str, doc("The horizontal axis's name.")] = ""
    y: Annotated[str, doc("The vertical axis's name.")] = ""
    x_range: Annotated[
        tuple[float, float] | None,
        doc("Where a line's first and last points lie. By default 0, 1, 2 …"),
    ] = None
    labels: Annotated[list[str], doc("A name for each line or panel.")] = []


class Spec(Strict, kw_only=True):
    """One problem. Its id is its file's name."""

    version: Annotated[Literal[1], doc("The version of this format.")] = 1
    extends: Annotated[str | None, doc("A problem whose keys this one starts from.")] = None
    title: Annotated[str, doc("A short name.")]
    difficulty: Annotated[Literal["easy", "medium", "hard"], doc("How hard it is.")] = "medium"
    tags: Annotated[list[str], doc("Topics, for search.")] = []
    order: Annotated[int, doc("Its place in its track.")] = 1000
    requires: Annotated[list[str], doc("Problems to solve first.")] = []
    builds_on: Annotated[
        list[str],
        doc("Earlier parts that an answer may use. A wrong one is replaced by the staff's."),
    ] = []
    parameters: Annotated[
        dict[str, Annotated[list[str | int | float | bool], Meta(min_length=1)]],
        doc("What variants differ in. The first value of each makes the default variant."),
    ] = {}
    statement: Annotated[str, doc("Markdown with TeX between dollar signs.")]
    signature: Annotated[
        str | Annotated[list[str], Meta(min_length=1)],
        doc("The entry as it is called, or several: `name(a, b=1)`, `package.module:name(a)`."),
    ]
    kind: Annotated[
        Literal["function", "module", "class", "autograd"],
        doc(
            "Of the first entry. A `module` is an `nn.Module`; `autograd`, an `autograd.Function`."
        ),
    ] = "function"
    methods: Annotated[list[str], doc("A class's methods, without `self`: `forward(x)`.")] = []
    keywords: Annotated[
        bool, doc("Whether some cases pass a function's optional arguments by name.")
    ] = False
    arrays: Annotated[
        Literal["torch", "numpy", "none"],
        doc("Whether arrays are tensors or NumPy's. With `none`, the starter imports neither."),
    ] = "torch"
    language: Annotated[
        Literal["python", "triton"],
        doc("With `triton`, results must come from Triton's kernels. See [Kernels](kernels.md)."),
    ] = "python"
    sizes: Annotated[dict[str, Integer], doc("Named sizes that shapes share.")] = {}
    arguments: Annotated[
        dict[str, Domain], doc("What each argument, or other name in the steps, accepts.")
    ] = {}
    constraints: Annotated[
        list[str],
        doc("Expressions that all accepted inputs meet. The page shows one's comment, if any."),
    ] = []
    returns: Annotated[str, doc("What comes back, in words.")]
    setup: Annotated[str, doc("Python run before the steps, such as building the model.")] = ""
    steps: Annotated[
        str | None, doc("Python; each bare expression is compared. By default, one call.")
    ] = None
    changes: Annotated[list[str], doc("Inputs that may be changed in place.")] = []
    compare: Annotated[
        dict[str, Compare], doc("For results that are not unique, each named by its step's code.")
    ] = {}
    opaque: Annotated[
        list[str], doc("Classes in the reference's results that are not compared, such as a cache.")
    ] = []
    forbids: Annotated[
        list[str], doc("Banned built-ins: `softmax`, `conv*`, or dotted, `torch.optim`.")
    ] = []
    tolerance: Annotated[Tolerance, doc("How close a float result must be.")] = "derived"
    groups: Annotated[dict[str, Group], doc("Named groups of cases.", min_length=1)] = field(
        default_factory=lambda: {"values": Group()}
    )
    edges: Annotated[
        dict[str, str],
        doc("Unusual inputs, each an expression or `strided`. Their cases form a small group."),
    ] = {}
    cases: Annotated[int, doc("How many cases, at least.", ge=1, le=5000)] = 200
    examples: Annotated[list[Example], doc("Shown on the page, and graded.")] = []
    regressions: Annotated[list[Example], doc("Pinned cases: graded, not shown.")] = []
    hints: Annotated[list[str], doc("From a nudge to the steps in words. Never the code.")] = []
    pictures: Annotated[list[Picture], doc("Figures for the page.")] = []
    starter: Annotated[str | None, doc("Replaces the starter made from the signature.")] = None
    project: Annotated[str | None, doc("A folder: the tree that students start from.")] = None
    provided: Annotated[
        list[str], doc("Files and folders of `project` that replace the student's copies.")
    ] = []
    data: Annotated[list[str], doc("Files that the code may read, by these paths.")] = []
    limits: Annotated[Limits, doc("Time and memory.")] = field(default_factory=Limits)
    equivalent: Annotated[
        dict[str, str], doc("Mutants of the reference that change nothing, each with the reason.")
    ] = {}
    blind_spots: Annotated[
        dict[str, dict[Blunder, str]],
        doc("By group: the gravest blunder that would pass it, with the reason why that must be."),
    ] = {}
