- label: wrong
  note: "Only the first member of a gzip file is decompressed, so a file written in two appends seems too short."
  witness: |
    import gzip
    with gzip.open('a.idx.gz', 'wb') as f: f.write(bytes([0, 0, 8, 1, 0, 0, 0, 2]))
    with gzip.open('a.idx.gz', 'ab') as f: f.write(bytes([5, 6]))
    read_idx('a.idx.gz')  # expected: array([5, 6], dtype=uint8)
  code: |
    import math
    import numpy as np
    import zlib

    def read_idx(path):
        with open(path, "rb") as file:
            raw = file.read()
        if path.endswith(".gz"):
            raw = zlib.decompressobj(31).decompress(raw)
        if len(raw) < 4 or raw[:2] != b"\0\0" or len(raw) < 4 + 4 * raw[3]:
            raise ValueError("bad header")
        dtype = np.dtype({8: "u1", 9: "i1", 12: ">i4", 13: ">f4"}[raw[2]])
        shape = [int.from_bytes(raw[4 + 4 * i:8 + 4 * i], "big") for i in range(raw[3])]
        body, need = raw[4 + 4 * raw[3]:], math.prod(shape) * dtype.itemsize
        if len(body) < need:
            raise ValueError("too few elements")
        return np.frombuffer(body[:need], dtype).reshape(shape).astype(dtype.newbyteorder("="))
