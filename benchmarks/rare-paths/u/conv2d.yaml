- label: wrong
  note: The 1 x 1 fast path at stride 1 pads after adding the bias, so the border lacks it.
  witness: |
    my_conv2d(torch.ones(1, 1, 1, 1), torch.ones(1, 1, 1, 1), torch.tensor([5.]), 1, 1)  # expected: tensor([[[[5., 5., 5.], [5., 6., 5.], [5., 5., 5.]]]])
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        shift = 0 if bias is None else bias[:, None, None]
        if kH == kW == stride == 1:
            return F.pad(torch.einsum('bchw,oc->bohw', x, weight[:, :, 0, 0]) + shift, (padding,) * 4)
        windows = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        return torch.einsum('bcijuv,ocuv->boij', windows, weight) + shift
