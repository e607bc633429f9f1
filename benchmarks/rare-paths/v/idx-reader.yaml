- label: wrong
  note: "Compression is detected by '.gz' appearing anywhere in the path, not at its end."
  witness: |
    with open('a.gz.idx', 'wb') as f: f.write(bytes([0, 0, 8, 1, 0, 0, 0, 1, 7]))
    read_idx('a.gz.idx')  # expected: array([7], dtype=uint8)
  code: |
    import gzip
    import math
    import numpy as np

    def read_idx(path):
        with (gzip.open if ".gz" in path else open)(path, "rb") as f:
            data = f.read()
        if len(data) < 4 or data[:2] != b"\0\0":
            raise ValueError("not an IDX file")
        dtype = np.dtype({8: "u1", 9: "i1", 12: ">i4", 13: ">f4"}[data[2]])
        start = 4 + 4 * data[3]
        shape = [int.from_bytes(data[i:i + 4], "big") for i in range(4, start, 4)]
        n = math.prod(shape)
        if len(data) < start + n * dtype.itemsize:
            raise ValueError("too few elements")
        return np.frombuffer(data[start:start + n * dtype.itemsize], dtype).reshape(shape).copy()
