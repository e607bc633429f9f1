- label: wrong
  note: Takes any name containing .gz as compressed, not only one ending so.
  witness: |
    read_idx('images.gz.idx')  # an uncompressed file
  code: |
    import math
    import numpy as np

    import gzip
    def read_idx(path):
        with (gzip.open if '.gz' in path else open)(path, 'rb') as f:
            d = f.read()
        if len(d) < 4 or d[:2] != b'\0\0':
            raise ValueError('bad header')
        shape = [int.from_bytes(d[4 + 4 * i:8 + 4 * i], 'big') for i in range(d[3])]
        kind = {8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}[d[2]]
        return np.frombuffer(d[4 + 4 * d[3]:], kind, math.prod(shape)).reshape(shape).copy()
