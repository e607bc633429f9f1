- label: wrong
  note: "Reshapes into patches when a square kernel equals the stride and divides the height, without checking the width; raises when the width leaves a remainder."
  witness: |
    my_conv2d(torch.arange(20.0).reshape(1, 1, 4, 5), torch.ones(1, 1, 2, 2), stride=2)
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        z = F.pad(x, (padding,) * 4)
        B, C, H, W = z.shape
        kH, kW = weight.shape[2:]
        if kH == kW == stride and H % stride == 0:
            windows = z.reshape(B, C, H // kH, kH, W // kW, kW).transpose(3, 4)
        else:
            windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
        y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        return y if bias is None else y + bias[:, None, None]
