"""The words by which the index finds a problem. static/site.js matches a query against them."""

import re
from typing import NamedTuple

from harness.spec.model import Spec
from harness.spec.problem import Summary

# British, then American. Each is replaced by the other, which does no harm where it makes no word.
SPELLINGS = [
    (r"(?<=\w{2}[iy])s(?=e[drs]?\b|ers\b|ing|ation)", "z"),
    (r"(?<=\w{2}[iy])z(?=e[drs]?\b|ers\b|ing|ation)", "s"),
    (r"(?<=\w{3})our", "or"),
    (r"(behavi|col|neighb)or", r"\1our"),
    (r"(cent|met)re", r"\1er"),
    (r"\b(cent|met)er", r"\1re"),
]
# A problem whose title or tags hold the key is found by these words too.
SYNONYMS = {
    "activation": "nonlinearity non-linearity",
    "adam": "optimiser",
    "attention": "self-attention",
    "autograd": "backpropagation backprop gradients",
    "batchnorm": "batch norm bn",
    "bfloat16": "bf16 half precision amp",
    "bpe": "tokeniser tokenisation subword vocabulary",
    "conv2d": "convolution convolutional cnn",
    "cross-entropy": "log loss nll negative log-likelihood",
    "decoding": "generation inference llm",
    "diffusion": "ddpm denoising",
    "dpo": "rlhf preference",
    "fine-tuning": "finetuning peft adapter",
    "gqa": "grouped-query multi-query mqa",
    "gpt2": "gpt-2 decoder llm",
    "initialisation": "init",
    "kv-cache": "key-value caching",
    "layernorm": "layer norm ln",
    "least-squares": "ols gradient descent",
    "linear": "dense fully connected",
    "lr": "learning rate scheduler warmup warm-up annealing",
    "masking": "mask",
    "mha": "multi-head multihead",
    "mlp": "feed-forward feedforward ffn perceptron",
    "moe": "mixture of experts router",
    "optimiser": "optimisation learning rate",
    "quantisation": "quantise quantised compression",
    "reinforcement learning": "rl rlhf policy gradient",
    "rope": "rotary position positional embedding encoding",
    "sinusoidal": "position positional encoding embedding sine cosine",
    "topk": "top-k top-p nucleus temperature",
    "vision": "image vit",
    "weight-init": "kaiming he",
}
TEX_COMMAND = re.compile(r"\\[A-Za-z]+")


class SearchWords(NamedTuple):
    topic: str  # from its names and tags
    statement: str  # the other words of its statement


def list_search_words(summary: Summary, spec: Spec | None) -> SearchWords:
    names = " ".join([summary.id, summary.title, summary.entry, summary.track, *summary.tags])
    names = _respell(names.lower())
    synonyms = (words for key, words in SYNONYMS.items() if re.search(rf"\b{key}\b", names))
    topic = _split(_respell(" ".join([names, *synonyms])))
    statement = _split(_respell(TEX_COMMAND.sub(" ", spec.statement if spec else "").lower()))
    return SearchWords(" ".join(sorted(topic)), " ".join(sorted(statement - topic)))


def _respell(text: str) -> str:
    """The text in both spellings."""
    return " ".join([text, *(re.sub(pattern, other, text) for pattern, other in SPELLINGS)])


def _split(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text))
