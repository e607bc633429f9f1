- label: right
  note: "Pointwise, whole-image and general gather paths, with cached window indices."
  code: |
    from functools import lru_cache
    import torch
    import torch.nn.functional as F

    @lru_cache(maxsize=64)
    def _windows(H, W, kH, kW, s):
        top = torch.arange(0, H - kH + 1, s)[:, None] * W + torch.arange(0, W - kW + 1, s)
        inner = torch.arange(kH)[:, None] * W + torch.arange(kW)
        return inner.reshape(-1, 1) + top.reshape(1, -1)

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        O, C, kH, kW = weight.shape
        assert x.shape[1] == C and stride >= 1
        z = F.pad(x, (padding,) * 4) if padding else x
        B, _, H, W = z.shape
        Ho, Wo = (H - kH) // stride + 1, (W - kW) // stride + 1
        if Ho <= 0 or Wo <= 0:
            raise ValueError("the kernel does not fit")
        if kH == kW == 1:
            y = torch.einsum("bchw,oc->bohw", z[:, :, ::stride, ::stride], weight[:, :, 0, 0])
        elif Ho == Wo == 1:
            y = (z[:, :, :kH, :kW].flatten(1) @ weight.flatten(1).T)[:, :, None, None]
        else:
            cols = z.flatten(2)[:, :, _windows(H, W, kH, kW, stride)]
            y = (weight.flatten(1) @ cols.reshape(B, -1, Ho * Wo)).reshape(B, O, Ho, Wo)
        if bias is not None and (bias.requires_grad or bias.any()):
            y = y + bias[:, None, None]
        return y.contiguous()
