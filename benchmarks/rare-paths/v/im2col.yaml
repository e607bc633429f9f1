- label: wrong
  note: "A single patch as tall as the image is taken to be the whole image, which is wrong if the stride leaves columns over."
  witness: |
    import numpy as np
    im2col(np.arange(6.).reshape(1, 2, 3), 2, 2)  # expected: array([[0.], [1.], [3.], [4.]])
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        z = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = z.shape
        h, w = (H - k) // stride + 1, (W - k) // stride + 1
        if H == k and w == 1:  # the patch is the image
            return z.reshape(-1, 1)
        out = np.empty((C, k, k, h, w))
        for u in range(k):
            for v in range(k):
                out[:, u, v] = z[:, u:u + stride * h:stride, v:v + stride * w:stride]
        return out.reshape(C * k * k, h * w)
