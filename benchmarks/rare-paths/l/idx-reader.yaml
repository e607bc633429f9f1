- label: wrong
  note: "Looks for '.gz' anywhere in the path, so a plain file such as 'a.gz.idx' fails."
  witness: |
    with open('a.gz.idx', 'wb') as f: f.write(bytes([0, 0, 8, 1, 0, 0, 0, 1, 7]))
    read_idx('a.gz.idx')
  code: |
    import math
    import numpy as np

    import gzip
    import struct

    TYPES = {8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}

    def read_idx(path):
        opener = gzip.open if '.gz' in path else open
        with opener(path, 'rb') as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b'\0\0' or len(data) < 4 + 4 * data[3]:
            raise ValueError('bad header')
        dtype, start = np.dtype(TYPES[data[2]]), 4 + 4 * data[3]
        shape = struct.unpack(f'>{data[3]}I', data[4:start])
        end = start + math.prod(shape) * dtype.itemsize
        if len(data) < end:
            raise ValueError('too few elements')
        return np.frombuffer(data[start:end], dtype).reshape(shape).astype(dtype.newbyteorder('='))
