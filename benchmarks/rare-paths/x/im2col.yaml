- label: wrong
  note: "With a single patch it takes the first C*k*k pixels of the flattened image, which is wrong when the stride leaves pixels over."
  witness: |
    im2col(np.arange(9.).reshape(1, 3, 3), 2, stride=2)  # expected: array([[0.], [1.], [3.], [4.]])
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        windows = np.lib.stride_tricks.sliding_window_view(z, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        rows = len(z) * k * k
        if windows.shape[1:3] == (1, 1):
            return z.reshape(-1, 1)[:rows]
        return windows.transpose(0, 3, 4, 1, 2).reshape(rows, -1).copy()
