- label: wrong
  note: "The fast path for a 1 x 1 kernel strides before it pads, which is wrong when the padding is no multiple of the stride."
  witness: |
    my_conv2d(torch.arange(1., 10).view(1, 1, 3, 3), torch.ones(1, 1, 1, 1), stride=2, padding=1)  # expected: tensor([[[[0., 0., 0.], [0., 5., 0.], [0., 0., 0.]]]])
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        if kH == kW == 1:
            z = F.pad(x[:, :, ::stride, ::stride], [padding // stride] * 4)
            y = torch.einsum("bchw,oc->bohw", z, weight[:, :, 0, 0])
        else:
            z = F.pad(x, [padding] * 4).unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum("bchwuv,ocuv->bohw", z, weight)
        return y if bias is None else y + bias[:, None, None]
