- label: wrong
  note: "Only the low two bytes of each size are read, so an axis of 65,536 or more comes back cut short."
  witness: |
    with open('long.idx', 'wb') as file:
        file.write(bytes([0, 0, 8, 1]) + (70000).to_bytes(4, 'big') + bytes(70000))
    read_idx('long.idx').shape  # right: (70000,)
  code: |
    import math
    import numpy as np

    import gzip

    TYPES = {8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}

    def read_idx(path):
        with (gzip.open if path.endswith('.gz') else open)(path, 'rb') as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b'\0\0' or len(data) < 4 + 4 * data[3]:
            raise ValueError('not an IDX file')
        dtype, start = np.dtype(TYPES[data[2]]), 4 + 4 * data[3]
        shape = [data[i + 2] * 256 + data[i + 3] for i in range(4, start, 4)]
        size = math.prod(shape) * dtype.itemsize
        if len(data) - start < size:
            raise ValueError('too few elements')
        return np.frombuffer(data[start:start + size], dtype).reshape(shape).astype(dtype.newbyteorder('='))
