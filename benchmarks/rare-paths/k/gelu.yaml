- label: right
  note: "Saturated shortcut, in-place path without gradients, half-precision upcast, clamped erfc argument."
  code: |
    import math
    import torch

    _RSQRT2 = 1 / math.sqrt(2)

    def my_gelu(x):
        if x.numel() == 0:
            return x.clone()
        if x.dtype in (torch.float16, torch.bfloat16):
            return my_gelu(x.float()).to(x.dtype)
        if bool((x > 10).all()):
            return x.clone()
        if not (x.requires_grad and torch.is_grad_enabled()):
            return (x * -_RSQRT2).erfc_().mul_(0.5).mul_(x)
        return x * (0.5 * torch.erfc((x * -_RSQRT2).clamp(-20, 20)))
