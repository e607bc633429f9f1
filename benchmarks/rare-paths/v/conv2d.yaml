- label: wrong
  note: "The 1x1 shortcut subsamples before padding, which is wrong when the padding is above 0 and below the stride."
  witness: |
    my_conv2d(torch.ones(1, 1, 2, 2), torch.ones(1, 1, 1, 1), None, 2, 1)  # expected: tensor([[[[0., 0.], [0., 1.]]]])
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        if kH == kW == 1 and padding < stride:
            z = F.pad(x[:, :, ::stride, ::stride], (padding,) * 4)
            y = torch.einsum("bchw,oc->bohw", z, weight[:, :, 0, 0])
        else:
            z = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum("bchwuv,ocuv->bohw", z, weight)
        return y if bias is None else y + bias[:, None, None]
