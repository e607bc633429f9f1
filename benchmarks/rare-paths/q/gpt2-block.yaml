- label: wrong
  note: "The causal mask is applied only in training mode, so after eval() tokens see the future."
  witness: |
    m = GPT2Block(2, 2).eval()
    for l in m.modules():
        if isinstance(l, torch.nn.Linear): torch.nn.init.eye_(l.weight); torch.nn.init.zeros_(l.bias)
    m(torch.tensor([[[1., 3.], [4., 0.]]]))[0, 0].detach()  # expected: tensor([-0.1587, 4.8413])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def split(self, x):
            return x.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            n = self.ln1(x)
            q, k, v = (self.split(W(n)) for W in (self.W_q, self.W_k, self.W_v))
            a = F.scaled_dot_product_attention(q, k, v, is_causal=self.training)
            h = x + self.W_o(a.transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
