- label: wrong
  note: Reads only the low two bytes of each size, so an axis of 65536 or more is cut short.
  witness: |
    with open('long.idx', 'wb') as file:
        file.write(bytes([0, 0, 8, 1]) + (70000).to_bytes(4, 'big') + bytes(70000))
    read_idx('long.idx').shape  # expected: (70000,)
  code: |
    import math
    import numpy as np

    import gzip

    def read_idx(path):
        with (gzip.open if path.endswith('.gz') else open)(path, 'rb') as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b'\0\0' or len(data) < 4 + 4 * data[3]:
            raise ValueError('bad header')
        dtype = np.dtype({8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}[data[2]])
        start = 4 + 4 * data[3]
        shape = [data[i + 2] * 256 + data[i + 3] for i in range(4, start, 4)]
        count = math.prod(shape)
        if len(data) - start < count * dtype.itemsize:
            raise ValueError('too few elements')
        return np.frombuffer(data[start:start + count * dtype.itemsize], dtype).reshape(shape).astype(dtype.newbyteorder('='))
