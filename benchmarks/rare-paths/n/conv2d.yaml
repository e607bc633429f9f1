- label: wrong
  note: 'The pointwise fast path strides before it pads: wrong for a 1x1 kernel with both stride > 1 and padding.'
  witness: |
    my_conv2d(torch.ones(1,1,3,3),torch.ones(1,1,1,1),None,2,1)
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kh, kw = weight.shape[2:]
        if kh == kw == 1:
            z = F.pad(x[:, :, ::stride, ::stride], (padding // stride,) * 4)
            y = torch.einsum('bchw,oc->bohw', z, weight[:, :, 0, 0])
        else:
            z = F.pad(x, (padding,) * 4).unfold(2, kh, stride).unfold(3, kw, stride)
            y = torch.einsum('bchwuv,ocuv->bohw', z, weight)
        return y if bias is None else y + bias[:, None, None]
