- label: right
  note: "Paths for a 1 x 1 kernel and a single window, and cached gather indices otherwise."
  code: |
    import functools
    import torch
    import torch.nn.functional as F

    @functools.lru_cache(maxsize=32)
    def _windows(H, W, kH, kW, stride):
        rows = torch.arange(0, H - kH + 1, stride)[:, None, None, None] + torch.arange(kH)[:, None]
        cols = torch.arange(0, W - kW + 1, stride)[:, None, None] + torch.arange(kW)
        return rows * W + cols

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        assert x.shape[1] == weight.shape[1]
        z = F.pad(x, (padding,) * 4) if padding else x
        H, W = z.shape[2:]
        kH, kW = weight.shape[2:]
        if kH == kW == 1:
            out = torch.einsum("bcij,oc->boij", z[:, :, ::stride, ::stride], weight[:, :, 0, 0])
        elif (H, W) == (kH, kW):
            out = (z.flatten(1) @ weight.flatten(1).T)[:, :, None, None]
        else:
            out = torch.einsum("bcijuv,ocuv->boij", z.flatten(2)[:, :, _windows(H, W, kH, kW, stride)], weight)
        return out if bias is None else out + bias[:, None, None]
