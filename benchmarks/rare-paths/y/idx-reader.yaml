- label: wrong
  note: "Only the low two bytes of each size are read, so an axis of 65536 or more is cut short."
  witness: |
    with open('long.idx', 'wb') as file:
        file.write(bytes([0, 0, 8, 1]) + (70000).to_bytes(4, 'big') + bytes(70000))
    len(read_idx('long.idx'))  # expected: 70000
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
        shape = [256 * data[6 + 4 * i] + data[7 + 4 * i] for i in range(data[3])]
        body, size = data[4 + 4 * data[3]:], math.prod(shape) * dtype.itemsize
        if len(body) < size:
            raise ValueError('too few elements')
        return np.frombuffer(body[:size], dtype).reshape(shape).copy()
