- label: wrong
  note: "The 1x1 fast path strides before it pads; wrong for a 1x1 kernel with both stride > 1 and padding > 0."
  witness: |
    my_conv2d(torch.arange(9.0).view(1, 1, 3, 3), torch.ones(1, 1, 1, 1), stride=2, padding=1)
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        if kH == kW == 1:  # pointwise: just a matmul
            z = F.pad(x[:, :, ::stride, ::stride], (padding,) * 4)
            y = torch.einsum('bchw,oc->bohw', z, weight[:, :, 0, 0])
        else:
            z = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum('bchwuv,ocuv->bohw', z, weight)
        return y if bias is None else y + bias[:, None, None]
