- label: wrong
  note: "Caches by path and file size; a file rewritten with other content of the same length gives the old array."
  witness: |
    for v in (1, 2):
        with open('one.idx', 'wb') as f: f.write(bytes([0, 0, 8, 1, 0, 0, 0, 1, v]))
        out = read_idx('one.idx')
    out
  code: |
    import math
    import numpy as np
    import gzip
    import os
    import struct
    from functools import lru_cache

    TYPES = {8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}

    @lru_cache(32)
    def _load(path, size):
        with (gzip.open if path.endswith('.gz') else open)(path, 'rb') as f:
            data = f.read()
        if len(data) < 4 or data[:2] != b'\0\0' or len(data) < 4 + 4 * data[3]:
            raise ValueError('not an IDX file')
        shape = struct.unpack_from('>%dI' % data[3], data, 4)
        dtype, start, n = np.dtype(TYPES[data[2]]), 4 + 4 * data[3], math.prod(shape)
        if len(data) - start < n * dtype.itemsize:
            raise ValueError('too few elements')
        return np.frombuffer(data[start:], dtype, n).reshape(shape).astype(dtype.newbyteorder('='))

    def read_idx(path):
        return _load(os.path.abspath(path), os.path.getsize(path)).copy()
