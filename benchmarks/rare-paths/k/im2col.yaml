- label: right
  note: "k = 1 and tiling paths, cached gather indices, zeroed scratch canvas for the padding."
  code: |
    from functools import lru_cache
    import numpy as np

    _CANVAS = {}

    @lru_cache(maxsize=16)
    def _index(H, W, k, stride):
        corners = np.add.outer(np.arange(0, H - k + 1, stride) * W, np.arange(0, W - k + 1, stride))
        offsets = np.add.outer(np.arange(k) * W, np.arange(k))
        return np.add.outer(offsets.ravel(), corners.ravel())

    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        if padding:
            key = (C, H, W, padding, image.dtype)
            if key not in _CANVAS:
                _CANVAS[key] = np.zeros((C, H + 2 * padding, W + 2 * padding), image.dtype)
            canvas = _CANVAS[key]
            canvas[:, padding:-padding, padding:-padding] = image
            image = canvas
            _, H, W = image.shape
        assert k <= min(H, W)
        if k == 1:
            return image[:, ::stride, ::stride].copy().reshape(C, -1)
        if stride == k and H % k == 0 and W % k == 0:
            return image.reshape(C, H // k, k, W // k, k).transpose(0, 2, 4, 1, 3).copy().reshape(C * k * k, -1)
        return image.reshape(C, -1)[:, _index(H, W, k, stride)].reshape(C * k * k, -1)
