- label: wrong
  note: "Squeezes the last axis of a four-axis file when its size is 1, to give grey images their usual shape."
  witness: |
    with open('grey.idx', 'wb') as file:
        file.write(bytes([0, 0, 8, 4] + [0, 0, 0, 2] * 3 + [0, 0, 0, 1] + [7] * 8))
    read_idx('grey.idx').shape  # should be (2, 2, 2, 1)
  code: |
    import math
    import numpy as np

    import gzip
    import struct

    TYPES = {8: "u1", 9: "i1", 12: ">i4", 13: ">f4"}

    def read_idx(path):
        with (gzip.open if path.endswith(".gz") else open)(path, "rb") as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b"\0\0":
            raise ValueError("not an IDX file")
        dtype, start = np.dtype(TYPES[data[2]]), 4 + 4 * data[3]
        if len(data) < start:
            raise ValueError("short header")
        shape = struct.unpack(f">{data[3]}I", data[4:start])
        size = math.prod(shape) * dtype.itemsize
        if len(data) - start < size:
            raise ValueError("too few elements")
        array = np.frombuffer(data[start:start + size], dtype).reshape(shape)
        if array.ndim == 4 and shape[-1] == 1:
            array = array[..., 0]  # grey images, ready for imshow
        return array.astype(dtype.newbyteorder("="))
