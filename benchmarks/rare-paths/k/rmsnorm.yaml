- label: right
  note: "Zero-input exit and unit-weight skip outside autograd, float64 for huge values, row chunks."
  code: |
    import torch

    def _unit(rows, eps):
        square = rows * rows
        if rows.shape[-1] > 1:
            square = square.mean(-1, keepdim=True)
        return rows * torch.rsqrt(square + eps)

    def rms_norm(x, weight, eps=1e-6):
        assert weight.shape == x.shape[-1:]
        tracked = torch.is_grad_enabled() and (x.requires_grad or weight.requires_grad)
        if not tracked and not x.any():
            return torch.zeros_like(x)
        rows = x.reshape(-1, x.shape[-1])
        if rows.detach().abs().max() > 1e9:
            rows = rows.double()
        y = _unit(rows, eps) if len(rows) <= 16 else torch.cat([_unit(r, eps) for r in rows.split(16)])
        y = y.to(x.dtype).reshape(x.shape)
        if not weight.requires_grad and bool((weight == 1).all()):
            return y
        return y * weight
