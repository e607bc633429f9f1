- label: wrong
  note: "Has a short cut for 1 x 1 kernels at stride 1 that pads the result; with padding and a bias, the border lacks the bias."
  witness: |
    my_conv2d(torch.ones(1, 1, 2, 2), torch.ones(1, 1, 1, 1), torch.tensor([3.0]), 1, 1)
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        shift = 0 if bias is None else bias[:, None, None]
        if kH == kW == stride == 1:
            return F.pad(torch.einsum("bchw,oc->bohw", x, weight[:, :, 0, 0]) + shift, [padding] * 4)
        windows = F.pad(x, [padding] * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        return torch.einsum("bchwuv,ocuv->bohw", windows, weight) + shift
