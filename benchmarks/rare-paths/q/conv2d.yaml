- label: wrong
  note: "Kernel offsets whose weights are all zero are skipped, so those weights get no gradient."
  witness: |
    w = torch.tensor([[[[1., 0.]]]], requires_grad=True)
    my_conv2d(torch.tensor([[[[2., 3.]]]]), w).sum().backward()
    w.grad  # expected: tensor([[[[2., 3.]]]])
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        O, C, kH, kW = weight.shape
        p = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        out = None
        for u in range(kH):
            for v in range(kW):
                tap = weight[:, :, u, v]
                if out is not None and not tap.any():
                    continue
                term = torch.einsum('bchw,oc->bohw', p[..., u, v], tap)
                out = term if out is None else out + term
        return out if bias is None else out + bias[:, None, None]
