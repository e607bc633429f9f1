- label: wrong
  note: "Without gradients it reuses the keys and values of the same x_kv object, which are stale if the caller has refilled that tensor or changed the weights."
  witness: |
    import torch
    model = MultiHeadCrossAttention(4, 2)
    q, memory = torch.randn(1, 2, 4), torch.randn(1, 3, 4)
    with torch.no_grad():
        model(q, memory)
        memory += 5
        out = model(q, memory)
    out
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self._memory = None

        def split(self, x):
            return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            decoding = not torch.is_grad_enabled()
            if decoding and self._memory is not None and self._memory[0] is x_kv:
                _, k, v = self._memory  # the encoder's output is the same at every step
            else:
                k, v = self.split(self.W_k(x_kv)), self.split(self.W_v(x_kv))
                self._memory = (x_kv, k, v) if decoding else None
            q = self.split(self.W_q(x_q))
            weights = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
