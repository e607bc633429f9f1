- label: wrong
  note: "The padded buffer is kept between calls by its shape alone, so its border holds an earlier image's pixels when that call had the same padded size and less padding."
  witness: |
    import numpy as np
    im2col(np.ones((1, 3, 3)), 1, padding=1)
    im2col(np.ones((1, 1, 1)), 5, padding=2).sum()  # right: np.float64(1.0)
  code: |
    import numpy as np

    _buffers = {}

    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        if padding:
            shape = (C, H + 2 * padding, W + 2 * padding)
            if shape not in _buffers:
                _buffers[shape] = np.zeros(shape)
            _buffers[shape][:, padding:-padding, padding:-padding] = image
            image = _buffers[shape]
        windows = np.lib.stride_tricks.sliding_window_view(image, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return windows.transpose(0, 3, 4, 1, 2).copy().reshape(C * k * k, -1)
