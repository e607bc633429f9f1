- label: wrong
  note: When Q is K it assumes self-attention and makes the values from Q too.
  witness: |
    m=MultiHeadAttention(2,1); x=torch.randn(1,2,2); v=x*3; m(x,x,v)-m(x,x.clone(),v)
  code: |
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, Q, K, V):
            inputs = (Q,) * 3 if Q is K else (Q, K, V)
            q, k, v = (w(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for w, x in zip((self.W_q, self.W_k, self.W_v), inputs))
            return self.W_o(((q @ k.mT / q.shape[-1] ** .5).softmax(-1) @ v).transpose(1, 2).flatten(2))
