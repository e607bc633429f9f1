- label: wrong
  note: "The padding is capped at k, so a padding wider than the patch gives too few columns."
  witness: |
    import numpy as np
    im2col(np.ones((1, 2, 2)), 2, padding=3).shape
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        padding = min(padding, k)  # no patch reaches further out
        padded = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        windows = np.lib.stride_tricks.sliding_window_view(padded, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return windows.transpose(0, 3, 4, 1, 2).reshape(len(image) * k * k, -1).copy()
