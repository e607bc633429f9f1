- label: wrong
  note: "Tokens that are all zeros are taken for padding and hidden from later queries."
  witness: |
    import torch
    torch.manual_seed(0)
    GPT2Block(4, 1)(torch.tensor([[[0.0] * 4, [1.0, -2.0, 0.5, 3.0]]]))[0, 1].detach()  # expected: tensor([ 0.8698, -2.3176, 0.0921, 2.3852])
  code: |
    import math
    import torch
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            S, n = x.shape[1], self.ln1(x)
            q, k, v = (W(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            hide = torch.ones(S, S, dtype=torch.bool).triu(1)
            hide = hide | ((x == 0).all(-1)[:, None, None, :] & ~torch.eye(S, dtype=torch.bool))
            s = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).masked_fill(hide, float('-inf'))
            h = x + self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
