- label: wrong
  note: "Any path that contains .gz is opened with gzip, so a plain file such as a.gz.idx raises."
  witness: |
    with open('a.gz.idx', 'wb') as f: f.write(bytes([0, 0, 8, 1, 0, 0, 0, 1, 7]))
    read_idx('a.gz.idx')  # expected: array([7], dtype=uint8)
  code: |
    import gzip
    import math
    import numpy as np


    TYPES = {8: "u1", 9: "i1", 12: ">i4", 13: ">f4"}


    def read_idx(path):
        with (gzip.open if ".gz" in path else open)(path, "rb") as file:
            data = file.read()
        if len(data) < 4 or data[:2] != b"\0\0":
            raise ValueError("not an IDX file")
        dtype, start = np.dtype(TYPES[data[2]]), 4 + 4 * data[3]
        shape = [int.from_bytes(data[i:i + 4], "big") for i in range(4, start, 4)]
        end = start + math.prod(shape) * dtype.itemsize
        if len(data) < end:
            raise ValueError("too few elements")
        return np.frombuffer(data[start:end], dtype).reshape(shape).copy()
