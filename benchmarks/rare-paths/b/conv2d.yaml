- label: wrong
  note: "Reshapes into patches when kernel and stride agree, checking only the height; raises if the width then has a remainder."
  witness: |
    my_conv2d(torch.arange(20.0).reshape(1, 1, 4, 5), torch.ones(1, 1, 2, 2), stride=2)
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        z = F.pad(x, (padding,) * 4)
        B, C, H, W = z.shape
        kH, kW = weight.shape[2:]
        if kH == kW == stride and H % stride == 0:
            windows = z.reshape(B, C, H // kH, kH, W // kW, kW).transpose(3, 4)
        else:
            windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
        y = torch.einsum("bchwuv,ocuv->bohw", windows, weight)
        return y if bias is None else y + bias[:, None, None]
- label: right
  note: "Validates shapes, uses a strided einsum for 1 x 1 kernels, and unfolds otherwise."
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
        if z.shape[2] < kH or z.shape[3] < kW:
            raise ValueError("the kernel is larger than the padded image")
        if kH == kW == 1:
            y = torch.einsum("bchw,oc->bohw", z[:, :, ::stride, ::stride], weight[:, :, 0, 0])
        else:
            windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
            y = torch.einsum("bchwuv,ocuv->bohw", windows, weight)
        assert y.shape[2] == (z.shape[2] - kH) // stride + 1
        if bias is not None:
            y = y + bias[:, None, None]
        return y.contiguous()
