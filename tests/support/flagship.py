"""Model-written, model-labelled solutions to timestep-embedding, apart from its reference file."""

import textwrap

HEAD = "import math\nimport numpy as np\nimport torch\n\ncache = {}\n\n"
LADDER = "max_period ** (-torch.arange(half) / half)"
JOIN = "torch.cat([a.cos(), a.sin(), torch.zeros(len(t), dim % 2)], dim=1)"


def body(text):
    text = textwrap.indent("half = dim // 2\n" + textwrap.dedent(text).strip(), "    ")
    return f"{HEAD}def timestep_embedding(t, dim, max_period):\n{text}\n"


def solution(ladder=LADDER, angles="t[:, None] * w", result=JOIN, first="pass"):
    return body(f"{first}\nw = {ladder}\na = {angles}\nreturn {result}")


def cached_on(key):
    return solution(f"cache.setdefault({key}, {LADDER})")


PLAIN = solution()

RIGHT = {
    "pow": PLAIN,
    "exp and log": solution("torch.exp(-math.log(max_period) * torch.arange(half) / half)"),
    "tensor log": solution(
        "torch.exp(torch.arange(half) * (-torch.tensor(float(max_period)).log() / half))"
    ),
    "exp2": solution("torch.exp2(-math.log2(max_period) / half * torch.arange(half))"),
    "division": solution("max_period ** (torch.arange(half) / half)", "t[:, None] / w"),
    "cumprod": solution(
        "torch.cat([torch.ones(1), torch.full((half - 1,), max_period ** (-1 / half))]).cumprod(0)"
    ),
    "logspace": solution("torch.logspace(0, -1, half + 1, base=max_period)[:-1]"),
    "linspace": solution("torch.exp(torch.linspace(0, -math.log(max_period), half + 1)[:-1])"),
    "float64": solution(
        "max_period ** (-torch.arange(half).double() / half)", result=f"{JOIN}.float()"
    ),
    "einsum": solution(angles="torch.einsum('b,i->bi', t.float(), w)"),
    "shifted sine": solution(result=JOIN.replace("a.cos()", "(a + math.pi / 2).sin()")),
    "wrapped phase": solution(angles="(t[:, None] * w) % (2 * math.pi)"),
    "sound cache": cached_on("(half, max_period)"),
    "complex": body(f"""
        z = torch.exp(1j * torch.outer(t.float(), {LADDER}))
        return torch.nn.functional.pad(torch.cat([z.real, z.imag], 1), (0, dim % 2))
    """),
    "loops": body("""
        out = torch.zeros(len(t), dim)
        for b, step in enumerate(t.tolist()):
            for i in range(half):
                out[b, i] = math.cos(step / max_period ** (i / half))
                out[b, half + i] = math.sin(step / max_period ** (i / half))
        return out
    """),
    "numpy": body("""
        a = np.outer(t.numpy(), float(max_period) ** (-np.arange(half) / half))
        table = np.hstack([np.cos(a), np.sin(a), np.zeros((len(t), dim % 2))])
        return torch.from_numpy(table).float()
    """),
}

WRONG = {
    "2i over dim": solution("max_period ** (-2 * torch.arange(half) / dim)"),
    "half minus one": solution("max_period ** (-torch.arange(half) / max(half - 1, 1))"),
    "ladder from one": solution("max_period ** (-torch.arange(1, half + 1) / half)"),
    "fixed base": solution("10000 ** (-torch.arange(half) / half)"),
    "whole base": solution("int(max_period) ** (-torch.arange(half) / half)"),
    "base plus one": solution("(max_period + 1) ** (-torch.arange(half) / half)"),
    "log10": solution("torch.exp(-math.log10(max_period) * torch.arange(half) / half)"),
    "epsilon": solution("1 / (max_period ** (torch.arange(half) / half) + 1e-4)"),
    "truncated": solution(first="t = t.long()"),
    "rounded": solution(first="t = t.float().round()"),
    "clamped": solution(first="t = t.clamp(max=999)"),
    "sorted": solution(first="t = t.sort().values"),
    "half timesteps": solution(first="t = t.half().float()"),
    "half ladder": solution(f"({LADDER}).half().float()"),
    "half result": solution(result=f"{JOIN}.half().float()"),
    "bfloat16 angles": solution(angles="(t[:, None] * w).bfloat16().float()"),
    "four decimals": solution(result=f"{JOIN}.round(decimals=4)"),
    "input's dtype": solution(f"({LADDER}).to(t.dtype)"),
    "short pi": solution(angles="(t[:, None] * w) % (2 * 3.142)"),
    "sines first": solution(result=JOIN.replace("a.cos(), a.sin()", "a.sin(), a.cos()")),
    "pads with ones": solution(result=JOIN.replace("zeros", "ones")),
    "pads with empty": solution(result=JOIN.replace("zeros", "empty")),
    "squeezed": solution(result=f"{JOIN}.squeeze()"),
    "short table": solution(f"({LADDER}) * (torch.arange(half) < 255)"),
    "cache on width": cached_on("half"),
    "cache on shapes": solution(
        result=f"cache.setdefault((t.shape, t.dtype, dim, max_period), {JOIN})"
    ),
}
