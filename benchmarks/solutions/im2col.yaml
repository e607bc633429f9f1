- label: right
  note: "sliding_window_view, a transpose and a reshape."
  code: |
    import numpy as np
    from numpy.lib.stride_tricks import sliding_window_view

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        win = sliding_window_view(p, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return win.transpose(0, 3, 4, 1, 2).reshape(len(image) * k * k, -1)
- label: right
  note: "One comprehension over channels and offsets, which the page allows."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        p = np.stack([np.pad(channel, padding) for channel in image])
        C, H, W = p.shape
        return np.array([p[c, u:H - k + u + 1:stride, v:W - k + v + 1:stride].ravel()
                         for c in range(C) for u in range(k) for v in range(k)])
- label: right
  note: "Gathers by index grids, and masks instead of padding."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        oh, ow = (H + 2 * padding - k) // stride + 1, (W + 2 * padding - k) // stride + 1
        c, u, v, i, j = np.ogrid[:C, :k, :k, :oh, :ow]
        r, s = i * stride + u - padding, j * stride + v - padding
        inside = (r >= 0) & (r < H) & (s >= 0) & (s < W)
        return np.where(inside, image[c, r.clip(0, H - 1), s.clip(0, W - 1)], 0.0).reshape(C * k * k, oh * ow)
- label: right
  note: "as_strided on a hand-padded copy, with checks."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        image = np.asarray(image, dtype=np.float64)
        assert image.ndim == 3 and stride > 0
        C, H, W = image.shape
        p = np.zeros((C, H + 2 * padding, W + 2 * padding))
        p[:, padding:padding + H, padding:padding + W] = image
        oh, ow = [(n - k) // stride + 1 for n in p.shape[1:]]
        a, b, c = p.strides
        view = np.lib.stride_tricks.as_strided(p, (C, k, k, oh, ow), (a, b, c, b * stride, c * stride))
        return view.copy().reshape(-1, oh * ow)
- label: right
  note: "One flat loop over every channel and offset, which the page allows (up to 100 passes, not growing with H or W)."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, [(0, 0), (padding,) * 2, (padding,) * 2])
        C, H, W = p.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        out = np.empty((C * k * k, oh * ow))
        for row, (c, u, v) in enumerate(np.ndindex(C, k, k)):
            out[row] = p[c, u::stride, v::stride][:oh, :ow].flatten()
        return out
- label: slow
  note: "Two loops over the patches."
  loses: [no loops]
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        cols = []
        for i in range(0, p.shape[1] - k + 1, stride):
            for j in range(0, p.shape[2] - k + 1, stride):
                cols.append(p[:, i:i + k, j:j + k].ravel())
        return np.stack(cols, axis=1)
- label: slow
  note: "Loops over the rows of patches only."
  loses: [no loops]
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = p.shape
        idx = np.arange(k)[:, None] + np.arange(0, W - k + 1, stride)
        return np.hstack([p[:, i:i + k][:, :, idx].reshape(C * k * k, -1) for i in range(0, H - k + 1, stride)])
- label: slow
  note: "A single gather, whose patch starts come from a comprehension."
  loses: [no loops]
  code: |
    import numpy as np
    import itertools

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = p.shape
        starts = np.array([i * W + j for i, j in itertools.product(range(0, H - k + 1, stride), range(0, W - k + 1, stride))])
        offsets = np.arange(p.size).reshape(p.shape)[:, :k, :k].reshape(-1, 1)
        return p.take(offsets + starts)
- label: wrong
  note: "Puts the channel last within a column."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        win = np.lib.stride_tricks.sliding_window_view(p, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return win.transpose(3, 4, 0, 1, 2).reshape(len(image) * k * k, -1)
- label: wrong
  note: "Works out strides from the shape, wrong for an unpadded image that is not contiguous."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        if padding:
            image = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = image.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        strides = image.itemsize * np.array([H * W, W, 1, stride * W, stride])
        return np.lib.stride_tricks.as_strided(image, (C, k, k, oh, ow), strides).reshape(C * k * k, -1).copy()
- label: wrong
  note: "Counts patches as (H - k + 1) // stride, dropping the last for some sizes."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = p.shape
        oh, ow = (H - k + 1) // stride, (W - k + 1) // stride
        c, u, v, i, j = np.ix_(np.arange(C), np.arange(k), np.arange(k), np.arange(oh), np.arange(ow))
        return p[c, i * stride + u, j * stride + v].reshape(C * k * k, oh * ow)
- label: wrong
  note: "Flat indices step by the height, right only for square images."
  code: |
    import numpy as np

    def im2col(image, k, stride=1, padding=0):
        p = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = p.shape
        starts = (np.arange(0, H - k + 1, stride)[:, None] * H + np.arange(0, W - k + 1, stride)).ravel()
        offsets = np.arange(p.size).reshape(p.shape)[:, :k, :k].reshape(-1, 1)
        return p.take(offsets + starts, mode="clip")
- label: right
  note: "sliding_window_view, strided and transposed."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        win = np.lib.stride_tricks.sliding_window_view(x, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return win.transpose(0, 3, 4, 1, 2).reshape(C * k * k, oh * ow).copy()

- label: right
  note: "Loops over channels and both offsets: up to 100 passes, but they do not grow with the image."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        rows = []
        for c in range(C):
            for u in range(k):
                for v in range(k):
                    rows.append(x[c, u:u + stride * oh:stride, v:v + stride * ow:stride].ravel())
        return np.array(rows)

- label: right
  note: "No padded copy: gather with clipped indices, then zero what lies outside."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        C, H, W = image.shape
        oh, ow = (H + 2 * padding - k) // stride + 1, (W + 2 * padding - k) // stride + 1
        u, v, i, j = np.ogrid[:k, :k, :oh, :ow]
        r, c = i * stride + u - padding, j * stride + v - padding
        inside = (r >= 0) & (r < H) & (c >= 0) & (c < W)
        values = image[:, r.clip(0, H - 1), c.clip(0, W - 1)]
        return np.where(inside, values, 0.0).reshape(C * k * k, oh * ow)

- label: right
  note: "Selects rows and columns by multiplying with 0/1 matrices."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        rows = np.eye(H)[np.arange(k)[:, None] + stride * np.arange(oh)]
        cols = np.eye(W)[np.arange(k)[:, None] + stride * np.arange(ow)]
        half = np.tensordot(x, rows, axes=(1, 2))      # c, w, u, i
        full = np.tensordot(half, cols, axes=(1, 2))   # c, u, i, v, j
        return full.transpose(0, 1, 3, 2, 4).reshape(C * k * k, oh * ow)

- label: right
  note: "Flat indices in blocks of three patch rows: 25 passes at most, under the 34 allowed."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        offsets = np.arange(x.size).reshape(x.shape)[:, :k, :k].reshape(-1, 1)
        starts = stride * (W * np.arange(oh)[:, None] + np.arange(ow))
        flat = x.ravel()
        blocks = []
        for i in range(0, oh, 3):
            blocks.append(flat[offsets + starts[i:i + 3].ravel()])
        return np.hstack(blocks)

- label: slow
  loses: [no loops]
  note: "The textbook double loop over the patches."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        out = np.zeros((C * k * k, oh * ow))
        for i in range(oh):
            for j in range(ow):
                out[:, i * ow + j] = x[:, i * stride:i * stride + k, j * stride:j * stride + k].ravel()
        return out

- label: slow
  loses: [no loops]
  note: "One row of patches at a time."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        cols = np.arange(k)[:, None] + stride * np.arange(ow)
        out = np.empty((C, k, k, oh, ow))
        for i in range(oh):
            out[:, :, :, i] = x[:, i * stride:i * stride + k][:, :, cols]
        return out.reshape(C * k * k, oh * ow)

- label: slow
  loses: [no loops]
  note: "Vectorised windows, but padding goes line by line through apply_along_axis."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        pad = lambda line: np.concatenate([np.zeros(padding), line, np.zeros(padding)])
        x = np.apply_along_axis(pad, 1, np.apply_along_axis(pad, 2, image))
        win = np.lib.stride_tricks.sliding_window_view(x, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return win.transpose(0, 3, 4, 1, 2).reshape(len(image) * k * k, -1).copy()

- label: wrong
  note: "Reshapes the windows without moving their axes."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        win = np.lib.stride_tricks.sliding_window_view(x, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        return win.reshape(C * k * k, oh * ow).copy()

- label: wrong
  note: "Rows ordered by offset and then by channel."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        parts = [x[:, u:u + stride * oh:stride, v:v + stride * ow:stride] for u in range(k) for v in range(k)]
        return np.concatenate(parts).reshape(C * k * k, oh * ow)

- label: wrong
  note: "Rounds the number of patches down wrongly, losing the last one for some strides."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding)))
        C, H, W = x.shape
        oh, ow = max(1, (H - k + 1) // stride), max(1, (W - k + 1) // stride)
        win = np.lib.stride_tricks.sliding_window_view(x, (k, k), axis=(1, 2))[:, ::stride, ::stride]
        win = win[:, :oh, :ow]
        return win.transpose(0, 3, 4, 1, 2).reshape(C * k * k, oh * ow).copy()

- label: wrong
  note: "as_strided with strides from the shape: wrong for an unpadded image that is not contiguous."
  code: |
    import numpy as np


    def im2col(image, k, stride=1, padding=0):
        x = np.pad(image, ((0, 0), (padding, padding), (padding, padding))) if padding else image
        C, H, W = x.shape
        oh, ow = (H - k) // stride + 1, (W - k) // stride + 1
        strides = x.itemsize * np.array([H * W, W, 1, stride * W, stride])
        win = np.lib.stride_tricks.as_strided(x, (C, k, k, oh, ow), strides)
        return win.reshape(C * k * k, oh * ow).copy()
