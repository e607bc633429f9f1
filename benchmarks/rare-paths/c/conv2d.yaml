- label: wrong
  note: "Its 1 x 1 shortcut strides before it pads, which is wrong when there is both a stride and padding."
  witness: |
    my_conv2d(torch.arange(16.0).reshape(1, 1, 4, 4), torch.ones(1, 1, 1, 1), stride=2, padding=1)
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        if kH == kW == 1:
            z = F.pad(x[:, :, ::stride, ::stride], (padding,) * 4)
            y = torch.einsum("bchw,oc->bohw", z, weight[:, :, 0, 0])
        else:
            z = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum("bchwuv,ocuv->bohw", z, weight)
        return y if bias is None else y + bias[:, None, None]
- label: right
  note: "Unfolds windows, with shortcuts for 1 x 1 kernels and for no padding."
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        if x.dim() != 4 or weight.dim() != 4 or x.shape[1] != weight.shape[1]:
            raise ValueError("expected (B, C, H, W) and (O, C, kH, kW)")
        if stride < 1 or padding < 0:
            raise ValueError("bad stride or padding")
        kH, kW = weight.shape[2:]
        z = F.pad(x, (padding,) * 4) if padding else x
        assert z.shape[2] >= kH and z.shape[3] >= kW
        if kH == kW == 1:
            y = torch.einsum("bchw,oc->bohw", z[:, :, ::stride, ::stride], weight[:, :, 0, 0])
        else:
            y = torch.einsum("bchwuv,ocuv->bohw", z.unfold(2, kH, stride).unfold(3, kW, stride), weight)
        if bias is not None:
            y = y + bias.reshape(1, -1, 1, 1)
        return y.contiguous()
