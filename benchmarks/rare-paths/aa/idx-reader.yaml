- label: wrong
  note: "A file with four axes whose last has size 1 is taken for greyscale images, and loses that axis."
  witness: |
    with open('grey.idx', 'wb') as file:
        file.write(bytes([0, 0, 8, 4, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 1]) + bytes(range(8)))
    read_idx('grey.idx').shape  # right: (2, 2, 2, 1)
  code: |
    import math
    import numpy as np

    import gzip
    import struct

    def read_idx(path):
        with (gzip.open if path.endswith('.gz') else open)(path, 'rb') as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b'\0\0' or len(data) < 4 + 4 * data[3]:
            raise ValueError('not an IDX file')
        dtype = np.dtype({8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}[data[2]])
        start = 4 + 4 * data[3]
        shape = struct.unpack(f'>{data[3]}I', data[4:start])
        size = math.prod(shape) * dtype.itemsize
        if len(data) - start < size:
            raise ValueError('too few elements')
        if len(shape) == 4 and shape[-1] == 1:
            shape = shape[:-1]
        return np.frombuffer(data[start:start + size], dtype).reshape(shape).astype(dtype.newbyteorder('='))
