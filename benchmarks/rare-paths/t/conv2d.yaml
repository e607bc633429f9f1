- label: wrong
  note: "A fast path for a kernel the size of the image with a single window forgets that the window is shifted by padding."
  witness: |
    import torch
    my_conv2d(torch.tensor([[[[1.0, 2.0], [3.0, 4.0]]]]), torch.ones(1, 1, 2, 2), stride=3, padding=1)  # expected: tensor([[[[1.]]]])
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        p = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        if p.shape[2:4] == (1, 1) and x.shape[2:] == (kH, kW):
            p = x[:, :, None, None]  # a fully connected layer
        y = torch.einsum('bcijuv,ocuv->boij', p, weight)
        return y if bias is None else y + bias[:, None, None]
