- label: wrong
  note: "An image of width 3 whose channel count is not 1, 3 or 4 is taken for channels-last and transposed."
  witness: |
    import numpy as np
    im2col(np.arange(24.0).reshape(2, 4, 3), 2).shape
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        if image.shape[-1] == 3 and image.shape[0] not in (1, 3, 4):  # H x W x RGB, as from PIL
            image = image.transpose(2, 0, 1)
        padded = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        windows = np.lib.stride_tricks.sliding_window_view(padded, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return windows.transpose(0, 3, 4, 1, 2).reshape(len(image) * k * k, -1).copy()
