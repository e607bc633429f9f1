- label: wrong
  note: "An image with more than 3 channels and a width of 3 is taken for a channels-last RGB image, and transposed."
  witness: |
    import numpy as np
    im2col(np.arange(24.0).reshape(4, 2, 3), 1).shape  # right: (4, 6)
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        if image.shape[2] == 3 and image.shape[0] > 3:
            image = image.transpose(2, 0, 1)
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        windows = np.lib.stride_tricks.sliding_window_view(z, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return windows.transpose(0, 3, 4, 1, 2).reshape(len(z) * k * k, -1).copy()
