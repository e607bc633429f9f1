- label: right
  note: "A one-channel path outside autograd, and rows in float64 chunks."
  code: |
    import torch

    def _tracked(*tensors):
        return torch.is_grad_enabled() and any(t.requires_grad for t in tensors)

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        D = x.shape[-1]
        assert gamma.shape == beta.shape == (D,)
        if D == 1 and not _tracked(x, gamma, beta):
            return beta.expand(x.shape).clone()
        parts = []
        for rows in x.reshape(-1, D).double().split(10):
            centred = rows - rows.mean(1, keepdim=True)
            parts.append(centred * (centred.square().mean(1, keepdim=True) + eps).rsqrt())
        hat = parts[0] if len(parts) == 1 else torch.cat(parts)
        return (hat * gamma + beta).to(x.dtype).reshape(x.shape)
