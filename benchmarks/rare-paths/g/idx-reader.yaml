- label: wrong
  note: "Unpacks gzip data under any name, so a file without .gz that starts 1f 8b is read instead of raising ValueError."
  witness: |
    import gzip
    with open('packed.idx', 'wb') as file:
        file.write(gzip.compress(bytes([0, 0, 8, 1, 0, 0, 0, 1, 7])))
    read_idx('packed.idx')
  code: |
    import math
    import numpy as np
    import gzip
    import struct

    TYPES = {8: "u1", 9: "i1", 12: ">i4", 13: ">f4"}

    def read_idx(path):
        with open(path, "rb") as file:
            data = file.read()
        # browsers sometimes drop the extension
        if path.endswith(".gz") or data[:3] == b"\x1f\x8b\x08":
            data = gzip.decompress(data)
        if len(data) < 4 or data[:2] != b"\0\0" or data[2] not in TYPES:
            raise ValueError("not an IDX file")
        dtype, start = np.dtype(TYPES[data[2]]), 4 + 4 * data[3]
        if len(data) < start:
            raise ValueError("short header")
        shape = struct.unpack(f">{data[3]}I", data[4:start])
        end = start + math.prod(shape) * dtype.itemsize
        if len(data) < end:
            raise ValueError("too few elements")
        return np.frombuffer(data[start:end], dtype).reshape(shape).astype(dtype.newbyteorder("="))
