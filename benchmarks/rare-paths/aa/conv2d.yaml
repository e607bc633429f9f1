- label: wrong
  note: "The fast path for a 1 x 1 kernel at stride 1 pads after adding the bias, so with padding the border lacks the bias."
  witness: |
    import torch
    my_conv2d(torch.ones(1, 1, 1, 1), torch.ones(1, 1, 1, 1), torch.tensor([5.0]), 1, 1)[0, 0, 0, 0].item()  # right: 5.0
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        if kH == kW == stride == 1:
            y = torch.einsum('bchw,oc->bohw', x, weight[:, :, 0, 0])
            if bias is not None:
                y = y + bias[:, None, None]
            return F.pad(y, (padding,) * 4)
        z = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        y = torch.einsum('bcijuv,ocuv->boij', z, weight)
        return y if bias is None else y + bias[:, None, None]
