- label: wrong
  note: "Without gradients it reuses the keys and values while x_kv is the same object, so they are stale once that tensor is refilled or the weights change."
  witness: |
    model = MultiHeadCrossAttention(2, 1)
    q, kv = torch.ones(1, 1, 2), torch.zeros(1, 3, 2)
    with torch.no_grad():
        model(q, kv)
        kv += 5
        same = torch.allclose(model(q, kv), model(q, kv.clone()))
    same  # should be True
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

        def _heads(self, t):
            return t.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            decoding = not torch.is_grad_enabled()
            if decoding and self._memory is not None and self._memory[0] is x_kv:
                _, k, v = self._memory  # the source is the same at every decoding step
            else:
                k, v = self._heads(self.W_k(x_kv)), self._heads(self.W_v(x_kv))
                self._memory = (x_kv, k, v) if decoding else None
            q = self._heads(self.W_q(x_q))
            weights = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
