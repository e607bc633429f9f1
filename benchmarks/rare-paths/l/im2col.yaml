- label: wrong
  note: "Reuses its padded buffer while the padded shape stays the same. A smaller image with more padding then finds the last image in its border."
  witness: |
    import numpy as np
    im2col(np.ones((1, 4, 4)), 2, 2, 0)
    im2col(np.ones((1, 2, 2)), 2, 2, 1)
  code: |
    import numpy as np

    _canvas = None

    def im2col(image, k, stride=1, padding=0):
        global _canvas
        C, H, W = image.shape
        shape = (C, H + 2 * padding, W + 2 * padding)
        if _canvas is None or _canvas.shape != shape:
            _canvas = np.zeros(shape)
        _canvas[:, padding:padding + H, padding:padding + W] = image
        windows = np.lib.stride_tricks.sliding_window_view(_canvas, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return windows.transpose(0, 3, 4, 1, 2).copy().reshape(C * k * k, -1)
