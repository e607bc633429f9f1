- label: wrong
  note: "Without autograd, the keys and values of an unchanged x_kv are reused even after the weights have changed."
  witness: |
    m = MultiHeadCrossAttention(1, 1); x = torch.ones(1, 1, 1)
    with torch.no_grad():
        for value in (1, 2):
            for p in m.parameters(): p.fill_(value)
            y = m(x, x)
    y  # expected: tensor([[[10.]]])
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.memory = None

        def split(self, x):
            return x.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if not torch.is_grad_enabled() and self.memory and torch.equal(self.memory[0], x_kv):
                _, k, v = self.memory
            else:
                k, v = self.split(self.W_k(x_kv)), self.split(self.W_v(x_kv))
                self.memory = (x_kv.detach().clone(), k.detach(), v.detach())
            s = self.split(self.W_q(x_q)) @ k.transpose(-1, -2) / math.sqrt(self.d)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
