- label: wrong
  note: "Flat gather indices are cached by the output's geometry, which images of slightly different widths share at a stride above 1."
  witness: |
    im2col(np.zeros((1, 2, 2)), 2, 2)
    im2col(np.arange(6.).reshape(1, 2, 3), 2, 2)  # expected: array([[0.], [1.], [3.], [4.]])
  code: |
    import numpy as np
    _indices = {}

    def im2col(image, k, stride=1, padding=0):
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = z.shape
        rows, cols = (H - k) // stride + 1, (W - k) // stride + 1
        key = (C, k, stride, padding, rows, cols)
        if key not in _indices:
            c, u, v, i, j = np.ogrid[:C, :k, :k, :rows, :cols]
            _indices[key] = ((c * H + i * stride + u) * W + j * stride + v).reshape(C * k * k, -1)
        return z.ravel()[_indices[key]]
