- label: right
  note: "A quadratic path for very short inputs, a path for positive features and keys in chunks."
  code: |
    import torch

    def _phi(x):
        x = x.double()
        if x.detach().min() > 0:
            return x + 1
        return torch.where(x > 0, x + 1, x.clamp(max=0).exp())

    def linear_attention(Q, K, V):
        q, k, v = _phi(Q), _phi(K), V.double()
        if Q.shape[1] <= 4:
            a = q @ k.transpose(1, 2)
            return (a @ v / (a.sum(-1, keepdim=True) + 1e-6)).float()
        state = None
        for keys, values in zip(k.split(64, 1), v.split(64, 1)):
            part = keys.transpose(1, 2) @ values
            state = part if state is None else state + part
        return (q @ state / (q @ k.sum(1)[..., None] + 1e-6)).float()
