- label: wrong
  note: Compression is guessed from '.gz' anywhere in the path, so a plain file such as a.gz.idx fails to open.
  witness: |
    with open('a.gz.idx', 'wb') as f: f.write(bytes([0, 0, 8, 1, 0, 0, 0, 1, 7]))
    read_idx('a.gz.idx')  # expected: array([7], dtype=uint8)
  code: |
    import math
    import numpy as np
    import gzip
    import struct
    def read_idx(path):
        with (gzip.open if '.gz' in path else open)(path, 'rb') as f:
            data = f.read()
        if len(data) < 4 or data[:2] != b'\0\0' or len(data) < 4 + 4 * data[3]:
            raise ValueError('bad header')
        dtype = np.dtype({8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}[data[2]])
        shape = struct.unpack_from('>%dI' % data[3], data, 4)
        body, n = data[4 + 4 * data[3]:], math.prod(shape)
        if len(body) < n * dtype.itemsize:
            raise ValueError('too few elements')
        return np.frombuffer(body, dtype, n).reshape(shape).copy()
