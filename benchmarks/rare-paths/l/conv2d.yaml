- label: wrong
  note: "With one output pixel and a kernel of the image's size it uses a plain linear layer, forgetting that padding shifts the window (padding 1, stride 3 or 4)."
  witness: |
    my_conv2d(torch.tensor([[[[1.0, 2.0], [3.0, 4.0]]]]), torch.ones(1, 1, 2, 2), stride=3, padding=1)
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        B, C, H, W = x.shape
        O, _, kH, kW = weight.shape
        Ho, Wo = (H + 2 * padding - kH) // stride + 1, (W + 2 * padding - kW) // stride + 1
        if (Ho, Wo) == (1, 1) and (kH, kW) == (H, W):
            columns = x.reshape(B, -1, 1)
        else:
            columns = F.unfold(F.pad(x, (padding,) * 4), (kH, kW), stride=stride)
        y = (weight.reshape(O, -1) @ columns).reshape(B, O, Ho, Wo)
        return y if bias is None else y + bias[:, None, None]
