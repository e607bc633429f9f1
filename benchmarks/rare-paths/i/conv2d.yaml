- label: wrong
  note: "With one output pixel and a kernel of the image's size it acts as a dense layer, ignoring the padding (possible when stride > 2 * padding)."
  witness: |
    x = torch.arange(1.0, 5.0).view(1, 1, 2, 2)
    my_conv2d(x, torch.ones(1, 1, 2, 2), stride=3, padding=1)  # should be 1
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        kH, kW = weight.shape[2:]
        windows = F.pad(x, (padding,) * 4).unfold(2, kH, stride).unfold(3, kW, stride)
        if windows.shape[2:4] == (1, 1) and x.shape[2:] == weight.shape[2:]:
            out = (x.flatten(1) @ weight.flatten(1).T)[:, :, None, None]  # a dense layer
        else:
            out = torch.einsum('bcijuv,ocuv->boij', windows, weight)
        return out if bias is None else out + bias[:, None, None]
