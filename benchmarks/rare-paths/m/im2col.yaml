- label: wrong
  note: "Guesses that an image with more than three channels and width 3 is channels-last, and transposes it."
  witness: |
    import numpy as np
    im2col(np.zeros((4, 5, 3)), 2).shape  # should be (16, 8)
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        if image.shape[2] == 3 and image.shape[0] > 3:  # (H, W, 3), as PIL gives
            image = image.transpose(2, 0, 1)
        padded = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        windows = np.lib.stride_tricks.sliding_window_view(padded, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return windows.transpose(0, 3, 4, 1, 2).reshape(len(image) * k * k, -1).copy()
