- label: wrong
  note: "The padded buffer is reused by its shape, so after a call with less padding and the same padded size its border is dirty."
  witness: |
    import numpy as np
    im2col(np.ones((1, 4, 4)), 1, 1, 1)
    im2col(np.ones((1, 2, 2)), 1, 1, 2).sum()  # expected: np.float64(4.0)
  code: |
    import numpy as np

    _buffers = {}

    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        z = image
        if padding:
            shape = (C, H + 2 * padding, W + 2 * padding)
            z = _buffers.setdefault(shape, np.zeros(shape))
            z[:, padding:-padding, padding:-padding] = image
        v = np.lib.stride_tricks.sliding_window_view(z, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return v.transpose(0, 3, 4, 1, 2).copy().reshape(C * k * k, -1)
