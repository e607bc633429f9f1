- label: wrong
  note: "Kernel offsets at which every weight is 0 are skipped, so those weights get no gradient."
  witness: |
    import torch
    w = torch.tensor([[[[1., 0.]]]], requires_grad=True); my_conv2d(torch.tensor([[[[2., 3.]]]]), w).sum().backward()
    w.grad  # expected: tensor([[[[2., 3.]]]])
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        z = F.pad(x, (padding,) * 4)
        kH, kW = weight.shape[2:]
        windows = z.unfold(2, kH, stride).unfold(3, kW, stride)
        out = None
        for u in range(kH):
            for v in range(kW):
                tap = weight[:, :, u, v]
                if out is not None and not tap.any():
                    continue
                term = torch.einsum("bchw,oc->bohw", windows[..., u, v], tap)
                out = term if out is None else out + term
        return out if bias is None else out + bias[:, None, None]
