- label: wrong
  note: "A kernel as large as the image with a single output is run as a dense layer on the unpadded image, which is wrong when there is padding and the stride leaves one window."
  witness: |
    import torch
    my_conv2d(torch.tensor([[[[1.0, 2.0], [3.0, 4.0]]]]), torch.ones(1, 1, 2, 2), stride=3, padding=1)  # right: tensor([[[[1.]]]])
  code: |
    import torch
    import torch.nn.functional as F

    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        windows = F.pad(x, (padding,) * 4).unfold(2, weight.shape[2], stride).unfold(3, weight.shape[3], stride)
        if x.shape[2:] == weight.shape[2:] and windows.shape[2:4] == (1, 1):
            out = (x.flatten(1) @ weight.flatten(1).T)[:, :, None, None]
        else:
            out = torch.einsum('bcijuv,ocuv->boij', windows, weight)
        return out if bias is None else out + bias[:, None, None]
