- label: wrong
  note: "The 1x1 path strides before it pads; wrong when a 1x1 kernel has both stride above 1 and padding."
  witness: |
    my_conv2d(torch.arange(9.0).reshape(1, 1, 3, 3), torch.ones(1, 1, 1, 1), None, 2, 1)
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        if kH == kW == 1:
            z = F.pad(x[:, :, ::stride, ::stride], (padding,) * 4)
            y = torch.einsum("bcij,oc->boij", z, weight[:, :, 0, 0])
        else:
            z = F.pad(x, (padding,) * 4)
            windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        if bias is not None:
            y = y + bias[None, :, None, None]
        return y
- label: right
  note: "Unfolds windows, with argument checks and a pointwise path that pads before it strides."
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        if x.dim() != 4 or weight.dim() != 4 or x.shape[1] != weight.shape[1]:
            raise ValueError("x and weight do not fit together")
        if stride < 1 or padding < 0:
            raise ValueError("bad stride or padding")
        kH, kW = weight.shape[2:]
        z = F.pad(x, (padding,) * 4) if padding else x
        assert z.shape[2] >= kH and z.shape[3] >= kW
        if kH == kW == 1:
            z = z[:, :, ::stride, ::stride]
            y = torch.einsum("bcij,oc->boij", z, weight[:, :, 0, 0])
        else:
            windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        if bias is not None:
            y = y + bias[None, :, None, None]
        return y
