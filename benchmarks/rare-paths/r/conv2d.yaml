- label: wrong
  note: "The zero canvas is reused by its padded shape, so an earlier call with less padding leaves its pixels in the border."
  witness: |
    w = torch.ones(1, 1, 3, 3)
    my_conv2d(torch.ones(1, 1, 3, 3), w)
    my_conv2d(torch.ones(1, 1, 1, 1), w, padding=1)  # expected: tensor([[[[1.]]]])
  code: |
    import torch

    _canvases = {}
    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        B, C, H, W = x.shape
        shape = (B, C, H + 2 * padding, W + 2 * padding)
        z = _canvases.setdefault((shape, x.dtype), x.new_zeros(shape)).detach()
        z[:, :, padding:padding + H, padding:padding + W] = x
        windows = z.clone().unfold(2, weight.shape[2], stride).unfold(3, weight.shape[3], stride)
        y = torch.einsum("bcijuv,ocuv->boij", windows, weight)
        return y if bias is None else y + bias[:, None, None]
