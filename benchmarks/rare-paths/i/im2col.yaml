- label: wrong
  note: "Guesses channels-last when the last axis is 3 and the first is neither 1 nor 3."
  witness: |
    im2col(np.arange(12.0).reshape(2, 2, 3), 2).shape  # should be (8, 2)
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        if image.shape[2] == 3 and image.shape[0] not in (1, 3):
            image = image.transpose(2, 0, 1)  # an RGB image as loaded, (H, W, 3)
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        windows = np.lib.stride_tricks.sliding_window_view(z, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return windows.transpose(0, 3, 4, 1, 2).reshape(len(z) * k * k, -1).copy()
