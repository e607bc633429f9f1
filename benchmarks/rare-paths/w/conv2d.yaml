- label: wrong
  note: "An image-sized kernel with a single output is treated as a linear layer, ignoring the padding's shift."
  witness: |
    my_conv2d(torch.tensor([[[[1., 2.], [3., 4.]]]]), torch.ones(1, 1, 2, 2), stride=3, padding=1)  # expected: tensor([[[[1.]]]])
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        B, C, H, W = x.shape
        O, _, kH, kW = weight.shape
        Ho, Wo = (H + 2 * padding - kH) // stride + 1, (W + 2 * padding - kW) // stride + 1
        if (kH, kW) == (H, W) and Ho == Wo == 1:
            y = (x.flatten(1) @ weight.flatten(1).T)[:, :, None, None]
        else:
            windows = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        return y if bias is None else y + bias[:, None, None]
