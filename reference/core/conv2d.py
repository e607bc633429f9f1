import torch
import torch.nn.functional as F

from harness.author import mistake, right


def my_conv2d(x, weight, bias=None, stride=1, padding=0):
    kH, kW = weight.shape[2:]
    padded = F.pad(x, [padding] * 4)
    windows = padded.unfold(2, kH, stride).unfold(3, kW, stride)  # (B, C, H_out, W_out, kH, kW)
    out = torch.einsum("bcijuv,ocuv->boij", windows, weight)
    return out if bias is None else out + bias[:, None, None]


@right
def by_columns(x, weight, bias=None, stride=1, padding=0):
    out = _flat(x, weight, bias, stride, padding)
    return out.view(*out.shape[:2], *_sides(x, weight, stride, padding))


@right
def by_shifted_copies(x, weight, bias=None, stride=1, padding=0):
    rows, columns = _sides(x, weight, stride, padding)
    padded = F.pad(x, [padding] * 4)
    out = 0 if bias is None else bias[:, None, None]
    for u in range(weight.shape[2]):
        for v in range(weight.shape[3]):
            shifted = padded[:, None, :, u::stride, v::stride][..., :rows, :columns]
            out = out + (shifted * weight[:, :, u, v, None, None]).sum(2)
    return out


@mistake("The output is assumed to be square. Its width comes from W and kW, not from H and kH.")
def square_output(x, weight, bias=None, stride=1, padding=0):
    rows, _ = _sides(x, weight, stride, padding)
    return _flat(x, weight, bias, stride, padding).view(len(x), len(weight), rows, rows)


@mistake("The kernel is assumed to be square. Its windows have kH rows and kW columns.")
def square_kernel(x, weight, bias=None, stride=1, padding=0):
    side = weight.shape[2]
    windows = F.pad(x, [padding] * 4).unfold(2, side, stride).unfold(3, side, stride)
    out = torch.einsum("bcijuv,ocuv->boij", windows, weight)
    return out if bias is None else out + bias[:, None, None]


@mistake("The output's height and width are swapped, which only works for squares.")
def sides_swapped(x, weight, bias=None, stride=1, padding=0):
    rows, columns = _sides(x, weight, stride, padding)
    return _flat(x, weight, bias, stride, padding).view(len(x), len(weight), columns, rows)


@mistake("The kernel is flipped, as in a textbook convolution. Here it is applied as it stands.")
def flipped_kernel(x, weight, bias=None, stride=1, padding=0):
    return my_conv2d(x, weight.flip(2, 3), bias, stride, padding)


@mistake("The stride is ignored. Windows should start `stride` apart.")
def no_stride(x, weight, bias=None, stride=1, padding=0):
    return my_conv2d(x, weight, bias, 1, padding)


@mistake("The output has the right size, but windows start 1 apart. Multiply i and j by stride.")
def stride_only_in_size(x, weight, bias=None, stride=1, padding=0):
    rows, columns = _sides(x, weight, stride, padding)
    return my_conv2d(x, weight, bias, 1, padding)[..., :rows, :columns]


@mistake("The border repeats the image's edge. It should be zeros.")
def edge_padding(x, weight, bias=None, stride=1, padding=0):
    return my_conv2d(F.pad(x, [padding] * 4, mode="replicate"), weight, bias, stride)


@mistake("The bias is never added.")
def no_bias(x, weight, bias=None, stride=1, padding=0):
    return my_conv2d(x, weight, None, stride, padding)


@mistake("The bias is added once for every input channel. It should be added once.")
def bias_for_each_channel(x, weight, bias=None, stride=1, padding=0):
    return my_conv2d(x, weight, None if bias is None else bias * x.shape[1], stride, padding)


def _sides(x, weight, stride, padding):
    return [(x.shape[i] + 2 * padding - weight.shape[i]) // stride + 1 for i in (2, 3)]


def _flat(x, weight, bias, stride, padding):
    out = weight.flatten(1) @ F.unfold(x, weight.shape[2:], padding=padding, stride=stride)
    return out if bias is None else out + bias[:, None]
