- label: wrong
  note: "The fast path for 1 x 1 kernels at stride 1 pads after adding the bias, so with padding the border holds 0 and not the bias."
  witness: |
    my_conv2d(torch.ones(1, 1, 1, 1), torch.ones(1, 1, 1, 1), torch.tensor([5.0]), padding=1)  # the border should be 5
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        shift = 0 if bias is None else bias[:, None, None]
        if kH == kW == stride == 1:  # pointwise: only mixes channels
            y = torch.einsum("bchw,oc->bohw", x, weight[:, :, 0, 0]) + shift
            return F.pad(y, (padding,) * 4)
        windows = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        return torch.einsum("bcijuv,ocuv->boij", windows, weight) + shift
