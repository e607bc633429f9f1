- label: right
  note: Tensor.unfold and einsum
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        if padding > 0:
            x = F.pad(x, [padding] * 4)
        kH, kW = weight.shape[2:]
        patches = x.unfold(2, kH, stride).unfold(3, kW, stride)
        out = torch.einsum("bchwuv,ocuv->bohw", patches, weight)
        if bias is not None:
            out = out + bias.view(1, -1, 1, 1)
        return out
- label: right
  note: four Python loops into a preallocated output
  code: |
    import torch


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        B, C, H, W = x.shape
        O, _, kH, kW = weight.shape
        z = torch.zeros(B, C, H + 2 * padding, W + 2 * padding)
        z[:, :, padding:padding + H, padding:padding + W] = x
        H_out = (H + 2 * padding - kH) // stride + 1
        W_out = (W + 2 * padding - kW) // stride + 1
        out = torch.zeros(B, O, H_out, W_out)
        for b in range(B):
            for o in range(O):
                for i in range(H_out):
                    for j in range(W_out):
                        window = z[b, :, i * stride:i * stride + kH, j * stride:j * stride + kW]
                        out[b, o, i, j] = torch.sum(window * weight[o])
                if bias is not None:
                    out[b, o] += bias[o]
        return out
- label: right
  note: im2col with F.unfold and a matmul
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        B, C, H, W = x.shape
        O, _, kH, kW = weight.shape
        H_out = (H + 2 * padding - kH) // stride + 1
        W_out = (W + 2 * padding - kW) // stride + 1
        cols = F.unfold(x, (kH, kW), padding=padding, stride=stride)
        out = weight.reshape(O, -1) @ cols
        if bias is not None:
            out += bias[:, None]
        return out.view(B, O, H_out, W_out)
- label: wrong
  note: pads the width only
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        if padding > 0:
            x = F.pad(x, (padding, padding))
        kH, kW = weight.shape[2:]
        patches = x.unfold(2, kH, stride).unfold(3, kW, stride)
        out = torch.einsum("bchwuv,ocuv->bohw", patches, weight)
        if bias is not None:
            out = out + bias.view(1, -1, 1, 1)
        return out
- label: wrong
  note: windows ignore the stride
  code: |
    import torch


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        B, C, H, W = x.shape
        O, _, kH, kW = weight.shape
        z = torch.zeros(B, C, H + 2 * padding, W + 2 * padding)
        z[:, :, padding:padding + H, padding:padding + W] = x
        H_out = (H + 2 * padding - kH) // stride + 1
        W_out = (W + 2 * padding - kW) // stride + 1
        out = torch.zeros(B, O, H_out, W_out)
        for b in range(B):
            for o in range(O):
                for i in range(H_out):
                    for j in range(W_out):
                        window = z[b, :, i:i + kH, j:j + kW]
                        out[b, o, i, j] = torch.sum(window * weight[o])
                if bias is not None:
                    out[b, o] += bias[o]
        return out
- label: wrong
  note: swaps the output height and width in the last view
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        B, C, H, W = x.shape
        O, _, kH, kW = weight.shape
        H_out = (H + 2 * padding - kH) // stride + 1
        W_out = (W + 2 * padding - kW) // stride + 1
        cols = F.unfold(x, (kH, kW), padding=padding, stride=stride)
        out = weight.reshape(O, -1) @ cols
        if bias is not None:
            out += bias[:, None]
        return out.view(B, O, W_out, H_out)
- label: wrong
  note: as_strided with strides that assume a contiguous input
  code: |
    import torch
    import torch.nn.functional as F


    def my_conv2d(x, weight, bias=None, stride=1, padding=0):
        if padding > 0:
            x = F.pad(x, [padding] * 4)
        kH, kW = weight.shape[2:]
        B, C, H, W = x.shape
        size = (B, C, (H - kH) // stride + 1, (W - kW) // stride + 1, kH, kW)
        patches = x.as_strided(size, (C * H * W, H * W, stride * W, stride, W, 1))
        out = torch.einsum("bchwuv,ocuv->bohw", patches, weight)
        if bias is not None:
            out = out + bias.view(1, -1, 1, 1)
        return out
