- label: right
  note: "Cached indices in the narrowest safe type, and paths for k = 1, one patch and no padding."
  code: |
    import functools
    import numpy as np

    @functools.lru_cache(maxsize=16)
    def _places(H, W, k, stride):
        offsets = (np.arange(k)[:, None] * W + np.arange(k)).reshape(-1, 1)
        corners = (np.arange(0, H - k + 1, stride)[:, None] * W + np.arange(0, W - k + 1, stride)).ravel()
        return (offsets + corners).astype(np.min_scalar_type(H * W))

    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        z = image
        if padding:
            z = np.zeros((C, H + 2 * padding, W + 2 * padding))
            z[:, padding:-padding, padding:-padding] = image
            H, W = z.shape[1:]
        if k == 1:
            return z[:, ::stride, ::stride].reshape(C, -1).copy()
        if H == W == k:
            return z.reshape(-1, 1).copy()
        return z.reshape(C, -1)[:, _places(H, W, k, stride)].reshape(C * k * k, -1)
