- label: wrong
  note: "When there is one patch and the image is k by k, the image itself is returned, though padding with a long stride shifts that patch."
  witness: |
    import numpy as np
    im2col(np.array([[[1., 2.], [3., 4.]]]), 2, 3, 1)  # expected: array([[0.], [0.], [0.], [1.]])
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        windows = np.lib.stride_tricks.sliding_window_view(z, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        if windows.shape[1:3] == (1, 1) and image.shape[1:] == (k, k):
            return image.reshape(-1, 1).copy()
        return windows.transpose(0, 3, 4, 1, 2).reshape(len(image) * k * k, -1).copy()
