- label: wrong
  note: "The path for 1 by 1 kernels strides before it pads, so it is wrong when there is both a stride and padding."
  witness: |
    my_conv2d(torch.ones(1, 1, 1, 1), torch.ones(1, 1, 1, 1), stride=2, padding=1)  # expected: [[[[0, 0], [0, 0]]]]
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        if kH == kW == 1:
            windows = F.pad(x[:, :, ::stride, ::stride], [padding] * 4)[..., None, None]
        else:
            windows = F.pad(x, [padding] * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        y = torch.einsum('bcijuv,ocuv->boij', windows, weight)
        return y if bias is None else y + bias[:, None, None]
