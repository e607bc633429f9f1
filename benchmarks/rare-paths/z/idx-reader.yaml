- label: wrong
  note: "Only the low two bytes of each size are read, so an axis of 65536 or more is cut short."
  witness: |
    open('big.idx', 'wb').write(bytes([0, 0, 8, 1]) + (70000).to_bytes(4, 'big') + bytes(70000))
    read_idx('big.idx').shape  # expected: (70000,)
  code: |
    import gzip
    import math
    import struct
    import numpy as np

    TYPES = {8: ">u1", 9: ">i1", 12: ">i4", 13: ">f4"}

    def read_idx(path):
        with (gzip.open if path.endswith(".gz") else open)(path, "rb") as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b"\0\0" or len(data) < 4 + 4 * data[3]:
            raise ValueError("bad header")
        shape = struct.unpack_from(">" + "xxH" * data[3], data, 4)
        dtype, body, count = np.dtype(TYPES[data[2]]), data[4 + 4 * data[3]:], math.prod(shape)
        if len(body) < count * dtype.itemsize:
            raise ValueError("too few elements")
        return np.frombuffer(body[:count * dtype.itemsize], dtype).reshape(shape).copy()
