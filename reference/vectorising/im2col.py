import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from harness.author import mistake, right, slow


def im2col(image, k, stride=1, padding=0):
    padded = np.pad(image, [(0, 0), (padding, padding), (padding, padding)])
    # A view of shape (C, H′, W′, k, k). Nothing is copied until the reshape.
    patches = sliding_window_view(padded, (k, k), axis=(1, 2))[:, ::stride, ::stride]
    return patches.transpose(0, 3, 4, 1, 2).reshape(len(image) * k * k, -1)


@right
def by_indexing(image, k, stride=1, padding=0):
    padded = pad(image, padding)
    rows, columns = (
        np.arange(k)[:, None] + np.arange(0, size - k + 1, stride) for size in padded.shape[1:]
    )
    return padded[:, rows[:, None, :, None], columns[:, None]].reshape(len(image) * k * k, -1)


def pad(image, padding, mode="constant"):
    return np.pad(image, [(0, 0), (padding, padding), (padding, padding)], mode)


@right
def offset_by_offset(image, k, stride=1, padding=0):
    padded = pad(image, padding)
    height, width = (size - k + 1 for size in padded.shape[1:])
    return np.array(
        [
            channel[u : u + height : stride, v : v + width : stride].ravel()
            for channel in padded
            for u in range(k)
            for v in range(k)
        ]
    )


@slow("no loops")
def row_by_row(image, k, stride=1, padding=0):
    padded = pad(image, padding)
    tops = range(0, padded.shape[1] - k + 1, stride)
    return np.hstack([im2col(padded[:, top : top + k], k, stride) for top in tops])


@mistake("Each patch is a row. It should be a column.")
def patches_as_rows(image, k, stride=1, padding=0):
    return im2col(image, k, stride, padding).T


@mistake("Within a column the channel changes fastest. It should change slowest.")
def channels_last(image, k, stride=1, padding=0):
    columns = im2col(image, k, stride, padding)
    return columns.reshape(len(image), k * k, -1).transpose(1, 0, 2).reshape(columns.shape)


@mistake("The patches are reshaped as (C, H′, W′, k, k). Move the offsets before the positions.")
def not_transposed(image, k, stride=1, padding=0):
    patches = sliding_window_view(pad(image, padding), (k, k), axis=(1, 2))[:, ::stride, ::stride]
    return patches.reshape(len(image) * k * k, -1)


@mistake("The stride is ignored.")
def no_stride(image, k, stride=1, padding=0):
    return im2col(image, k, 1, padding)


@mistake("The padding repeats the pixels at the edge. It should be zeros.")
def edge_padding(image, k, stride=1, padding=0):
    return im2col(pad(image, padding, "edge"), k, stride)
