- label: wrong
  note: "Takes any path that contains '.gz' as compressed, not only one that ends in it."
  witness: |
    with open('two.gz.idx', 'wb') as f:
        f.write(bytes([0, 0, 8, 1, 0, 0, 0, 2, 5, 6]))
    read_idx('two.gz.idx')
  code: |
    import gzip
    import struct
    import math
    import numpy as np

    def read_idx(path):
        with (gzip.open if '.gz' in path else open)(path, 'rb') as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b'\0\0' or len(data) < 4 + 4 * data[3]:
            raise ValueError('bad header')
        dtype = np.dtype({8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}[data[2]])
        start = 4 + 4 * data[3]
        shape = struct.unpack(f'>{data[3]}I', data[4:start])
        size = math.prod(shape) * dtype.itemsize
        if len(data) - start < size:
            raise ValueError('too few elements')
        return np.frombuffer(data[start:start + size], dtype).reshape(shape).astype(dtype.newbyteorder('='))
