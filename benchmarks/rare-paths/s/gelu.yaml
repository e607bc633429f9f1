- label: right
  note: "A path for large positive inputs, a safe clamp inside erfc, and chunks for big tensors."
  code: |
    import math
    import torch

    def _piece(x):
        z = x.double()
        return (0.5 * z * torch.erfc(-z.clamp(-38, 38) / math.sqrt(2))).to(x.dtype)

    def my_gelu(x):
        if x.numel() == 0 or x.detach().min() > 9:
            return x.clone()
        if x.numel() <= 500:
            return _piece(x)
        return torch.cat([_piece(part) for part in x.reshape(-1).split(500)]).reshape(x.shape)
