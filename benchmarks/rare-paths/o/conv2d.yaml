- label: wrong
  note: "The 1x1 fast path strides before padding, wrong when both stride and padding are used."
  witness: |
    my_conv2d(torch.ones(1,1,3,3),torch.ones(1,1,1,1),stride=2,padding=1)  # expected: 3x3
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kh, kw = weight.shape[2:]
        if kh == kw == 1:
            y = F.pad(torch.einsum('bchw,oc->bohw', x[:, :, ::stride, ::stride], weight[:, :, 0, 0]), (padding,) * 4)
        else:
            y = torch.einsum('bchwuv,ocuv->bohw', F.pad(x, (padding,) * 4).unfold(2, kh, stride).unfold(3, kw, stride), weight)
        return y if bias is None else y + bias[:, None, None]
