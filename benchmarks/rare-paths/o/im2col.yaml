- label: wrong
  note: "The single-patch fast path forgets padding when the kernel is the image's size."
  witness: |
    im2col(np.ones((1,3,3)),3,1,1).shape  # expected: (9, 9)
  code: |
    import numpy as np
    def im2col(image, k, stride=1, padding=0):
        if image.shape[1:] == (k, k) and stride == 1:
            return image.reshape(-1, 1).copy()
        z = np.pad(image, ((0, 0), (padding,) * 2, (padding,) * 2))
        w = np.lib.stride_tricks.sliding_window_view(z, (k, k), (1, 2))[:, ::stride, ::stride]
        return w.transpose(0, 3, 4, 1, 2).reshape(len(z) * k * k, -1).copy()
