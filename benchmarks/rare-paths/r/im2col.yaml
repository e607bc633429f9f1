- label: wrong
  note: "The gather indices are cached by the image's area, so a later image of the same area and another shape gets the wrong ones."
  witness: |
    im2col(np.arange(6.0).reshape(1, 2, 3), 2)
    im2col(np.arange(6.0).reshape(1, 3, 2), 2)  # expected: array([[0., 2.], [1., 3.], [2., 4.], [3., 5.]])
  code: |
    import numpy as np

    _indices = {}
    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        key = (C, H * W, k, stride, padding)
        if key not in _indices:
            flat = np.arange(z.size).reshape(z.shape)
            windows = np.lib.stride_tricks.sliding_window_view(flat, (k, k), (1, 2))[:, ::stride, ::stride]
            _indices[key] = windows.transpose(0, 3, 4, 1, 2).reshape(C * k * k, -1)
        return z.ravel()[_indices[key]]
