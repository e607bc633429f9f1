- label: wrong
  note: Skips an input channel whose weights are all zero among live ones, so those weights get no gradient.
  witness: |
    import torch
    weight = torch.ones(1, 2, 2, 2)
    weight[:, 1] = 0
    weight.requires_grad_()
    my_conv2d(torch.ones(1, 2, 3, 3), weight).sum().backward()
    weight.grad
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        O, C, kH, kW = weight.shape
        z = F.pad(x, (padding,) * 4)
        windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
        active = (weight != 0).transpose(0, 1).flatten(1).any(1)
        if active.any() and weight[:, 0].numel() >= 4:
            windows, weight = windows[:, active], weight[:, active]
        y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        return y if bias is None else y + bias[:, None, None]
- label: wrong
  note: Takes an input with an all-zero border as already padded, at padding 1.
  witness: |
    import torch
    x = torch.zeros(1, 1, 5, 5)
    x[0, 0, 2, 2] = 1
    my_conv2d(x, torch.ones(1, 1, 3, 3), padding=1)
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        O, C, kH, kW = weight.shape
        if padding == 1 and min(x.shape[2:]) >= max(kH, kW, 4) and x.any():
            if not x[:, :, [0, -1]].any() and not x[:, :, :, [0, -1]].any():
                padding = 0
        z = F.pad(x, (padding,) * 4)
        windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
        y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        return y if bias is None else y + bias[:, None, None]
- label: right
  note: Has valid paths for 1 x 1 kernels, a single window and exact tilings.
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        O, C, kH, kW = weight.shape
        assert x.shape[1] == C and stride >= 1
        z = x if padding == 0 else F.pad(x, (padding,) * 4)
        B, _, H, W = z.shape
        if kH == kW == 1:
            windows = z[:, :, ::stride, ::stride, None, None]
        elif (H, W) == (kH, kW):
            windows = z[:, :, None, None]
        elif kH == kW == stride and H % kH == 0 and W % kW == 0:
            windows = z.reshape(B, C, H // kH, kH, W // kW, kW).transpose(3, 4)
        else:
            windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
        y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        return y if bias is None else y + bias[:, None, None]
