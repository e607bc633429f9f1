- label: wrong
  note: "With a single patch and a k by k image it returns the image itself, though padding with a long stride shifts that patch."
  witness: |
    im2col(np.array([[[1., 2.], [3., 4.]]]), 2, stride=3, padding=1)  # expected: [[0], [0], [0], [1]]
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        rows, cols = (H + 2 * padding - k) // stride + 1, (W + 2 * padding - k) // stride + 1
        if rows == cols == 1 and H == W == k:
            return image.reshape(-1, 1).copy()
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        out = np.empty((C, k, k, rows, cols))
        for u in range(k):
            for v in range(k):
                out[:, u, v] = z[:, u:u + stride * rows:stride, v:v + stride * cols:stride]
        return out.reshape(C * k * k, -1)
