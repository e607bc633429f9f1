- label: wrong
  note: The single-patch shortcut tests the unpadded image against k and ignores padding when the stride covers the kernel.
  witness: |
    im2col(np.array([[[1., 2.], [3., 4.]]]), 2, stride=3, padding=1)  # expected: array([[0.], [0.], [0.], [1.]])
  code: |
    import numpy as np
    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        v = np.lib.stride_tricks.sliding_window_view(z, (k, k), (1, 2))[:, ::stride, ::stride]
        if H == W == k and v.shape[1] == 1:
            return image.reshape(-1, 1).copy()
        return v.transpose(0, 3, 4, 1, 2).reshape(C * k * k, -1).copy()
