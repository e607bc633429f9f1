import math

import torch
from torch import nn

from harness.author import mistake, right


class GPT2Block(nn.Module):
    def __init__(self, d_model, num_heads):
        super().__init__()
        self.num_heads = num_heads
        self.ln1 = nn.LayerNorm(d_model)
        self.W_q = nn.Linear(d_model, d_model)
        self.W_k = nn.Linear(d_model, d_model)
        self.W_v = nn.Linear(d_model, d_model)
        self.W_o = nn.Linear(d_model, d_model)
        self.ln2 = nn.LayerNorm(d_model)
        self.mlp = nn.Sequential(
            nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model)
        )

    def forward(self, x):
        h = x + self.attention(self.ln1(x))
        return h + self.mlp(self.ln2(h))

    def attention(self, x):
        q, k, v = (
            layer(x).unflatten(-1, (self.num_heads, -1)).transpose(1, 2)  # (B, num_heads, S, d)
            for layer in (self.W_q, self.W_k, self.W_v)
        )
        return self.W_o(self.attend(q, k, v).transpose(1, 2).flatten(2))

    def attend(self, q, k, v):
        scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])
        position = torch.arange(q.shape[2], device=q.device)
        future = position > position[:, None]
        return scores.masked_fill(future, -math.inf).softmax(dim=-1) @ v


@right
class ByTheFusedKernel(GPT2Block):
    def attend(self, q, k, v):
        return nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True)


@right
class ByHand(GPT2Block):
    def forward(self, x):
        h = x + self.attention(_normalise(x, self.ln1))
        wide = self.mlp[0](_normalise(h, self.ln2))
        return h + self.mlp[2](wide * (1 + torch.erf(wide / math.sqrt(2))) / 2)

    def attend(self, q, k, v):
        scores = (q * q.shape[-1] ** -0.5) @ k.mT
        scores = scores + torch.full_like(scores, -1e9).triu(1)
        return (scores - scores.logsumexp(-1, keepdim=True)).exp() @ v


@mistake(
    "The layer norms come after the additions, as in the original Transformer and BERT. This "
    "problem asks for GPT-2's order, which normalises each branch's input."
)
class PostNorm(GPT2Block):
    def forward(self, x):
        h = self.ln1(x + self.attention(x))
        return self.ln2(h + self.mlp(h))


@mistake("Each branch is added to the normalised stream. Add it to the stream as it was before.")
class NormalisedResidual(GPT2Block):
    def forward(self, x):
        x = self.ln1(x)
        h = self.ln2(x + self.attention(x))
        return h + self.mlp(h)


@mistake("The MLP's result is added to x. It should be added to h, which holds the attention's.")
class SecondResidualFromInput(GPT2Block):
    def forward(self, x):
        return x + self.mlp(self.ln2(x + self.attention(self.ln1(x))))


@mistake(
    "The MLP reads ln2(x), side by side with the attention, as in GPT-NeoX. This problem asks for "
    "ln2(h), after the attention has been added."
)
class ParallelBranches(GPT2Block):
    def forward(self, x):
        return x + self.attention(self.ln1(x)) + self.mlp(self.ln2(x))


@mistake("ln1 serves both branches. The MLP's input should pass through ln2.")
class OneNormTwice(GPT2Block):
    def forward(self, x):
        h = x + self.attention(self.ln1(x))
        return h + self.mlp(self.ln1(h))


@mistake("The attention has no mask. Query i should see only the keys j ≤ i.")
class Unmasked(GPT2Block):
    def attend(self, q, k, v):
        return nn.functional.scaled_dot_product_attention(q, k, v)


@mistake("The scores are not scaled. Divide them by √d, where d is the width of one head.")
class Unscaled(GPT2Block):
    def attend(self, q, k, v):
        return super().attend(q * math.sqrt(q.shape[-1]), k, v)


@mistake("The scores are divided by √d_model. Use the width of one head, d_model // num_heads.")
class ScaledByModelWidth(GPT2Block):
    def attend(self, q, k, v):
        return super().attend(q / math.sqrt(self.num_heads), k, v)


@mistake(
    "This is the tanh form of GELU, which the released GPT-2 uses. This problem asks for the "
    "exact one, nn.GELU()."
)
class TanhGelu(GPT2Block):
    def __init__(self, d_model, num_heads):
        super().__init__(d_model, num_heads)
        self.mlp[1] = nn.GELU(approximate="tanh")


@mistake("The MLP's result is added to ln2(h). Add it to h itself, which is never normalised.")
class SecondResidualNormalised(GPT2Block):
    def forward(self, x):
        h = self.ln2(x + self.attention(self.ln1(x)))
        return h + self.mlp(h)


@mistake("All channels attend as one head. Cut them into num_heads blocks, each with a softmax.")
class OneHead(GPT2Block):
    def __init__(self, d_model, num_heads):
        super().__init__(d_model, 1)


def _normalise(x, norm):
    centred = x - x.mean(-1, keepdim=True)
    std = (centred.square().mean(-1, keepdim=True) + norm.eps).sqrt()
    return centred / std * norm.weight + norm.bias
