- label: wrong
  note: "Caches the flat gather indices under the output's shape; a later image of another size with the same number of patches is read at the wrong places."
  witness: |
    import numpy as np
    im2col(np.zeros((1, 4, 4)), 2, stride=2)
    im2col(np.arange(20.0).reshape(1, 4, 5), 2, stride=2)
  code: |
    import numpy as np

    _PLANS = {}

    def im2col(image, k, stride=1, padding=0):
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = z.shape
        rows, cols = (H - k) // stride + 1, (W - k) // stride + 1
        key = (C, k, stride, rows, cols)
        if key not in _PLANS:
            c, u, v = np.indices((C, k, k)).reshape(3, -1, 1)
            i, j = np.indices((rows, cols)).reshape(2, 1, -1) * stride
            _PLANS[key] = (c * H + i + u) * W + j + v
        return z.ravel()[_PLANS[key]]
