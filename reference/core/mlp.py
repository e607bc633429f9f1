import torch.nn.functional as F
from torch import nn

from harness.author import mistake, right


class SwiGLUMLP(nn.Module):
    def __init__(self, d_model, d_ff):
        super().__init__()
        self.gate_proj = nn.Linear(d_model, d_ff)
        self.up_proj = nn.Linear(d_model, d_ff)
        self.down_proj = nn.Linear(d_ff, d_model)

    def forward(self, x):
        return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))


@right
class BySigmoid(SwiGLUMLP):
    def forward(self, x):
        gate = self.gate_proj(x)
        return self.down_proj(self.up_proj(x) * gate * gate.sigmoid())


@right
class ByTanh(SwiGLUMLP):
    def forward(self, x):
        half = (x @ self.gate_proj.weight.T + self.gate_proj.bias) / 2
        hidden = (half + half * half.tanh()) * self.up_proj(x)
        return hidden @ self.down_proj.weight.T + self.down_proj.bias


@mistake("SiLU is applied to up_proj's output. It belongs on gate_proj's.")
class Swapped(SwiGLUMLP):
    def forward(self, x):
        return self.down_proj(self.gate_proj(x) * F.silu(self.up_proj(x)))


@mistake("SiLU is applied to the product. It belongs on the gate alone.")
class OnTheProduct(SwiGLUMLP):
    def forward(self, x):
        return self.down_proj(F.silu(self.gate_proj(x) * self.up_proj(x)))


@mistake("The gate is sigmoid(z), as in a plain GLU. SiLU is z·sigmoid(z).")
class SigmoidGate(SwiGLUMLP):
    def forward(self, x):
        return self.down_proj(self.gate_proj(x).sigmoid() * self.up_proj(x))


@mistake("The gate goes through GELU, which makes the block GEGLU. This problem asks for SiLU.")
class GeluGate(SwiGLUMLP):
    def forward(self, x):
        return self.down_proj(F.gelu(self.gate_proj(x)) * self.up_proj(x))


@mistake("The two branches are added. They should be multiplied.")
class Added(SwiGLUMLP):
    def forward(self, x):
        return self.down_proj(F.silu(self.gate_proj(x)) + self.up_proj(x))


@mistake("x is added to the result. The residual connection is not part of this block.")
class Residual(SwiGLUMLP):
    def forward(self, x):
        return x + super().forward(x)


@mistake(
    "The layers have no biases, as in LLaMA. This problem asks for a bias in all three, which is "
    "nn.Linear's default."
)
class NoBiases(SwiGLUMLP):
    def __init__(self, d_model, d_ff):
        super().__init__(d_model, d_ff)
        self.gate_proj.bias = self.up_proj.bias = self.down_proj.bias = None


@mistake("exp(−z) overflows for a very negative gate, so the gradient is NaN. Use torch.sigmoid.")
class Overflows(SwiGLUMLP):
    def forward(self, x):
        gate = self.gate_proj(x)
        return self.down_proj(gate / (1 + (-gate).exp()) * self.up_proj(x))
