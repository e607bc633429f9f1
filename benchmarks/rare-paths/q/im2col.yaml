- label: wrong
  note: "When there is one patch of the image's own size, the image is returned flat, ignoring that padding shifts it."
  witness: |
    im2col(np.array([[[1., 2.], [3., 4.]]]), 2, 3, 1)  # expected: array([[0.], [0.], [0.], [1.]])
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        p = np.lib.stride_tricks.sliding_window_view(z, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        if p.shape[1:3] == (1, 1) and H == W == k:
            return image.reshape(-1, 1).copy()
        return p.transpose(0, 3, 4, 1, 2).reshape(C * k * k, -1).copy()
