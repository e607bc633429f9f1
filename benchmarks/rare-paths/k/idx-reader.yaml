- label: right
  note: "Parse cached by file content, copies returned, single-byte types skip the swap, header checks."
  code: |
    import gzip
    import math
    import struct
    from functools import lru_cache
    import numpy as np

    _TYPES = {8: "u1", 9: "i1", 11: ">i2", 12: ">i4", 13: ">f4", 14: ">f8"}

    @lru_cache(maxsize=4)
    def _parse(raw):
        if len(raw) < 4 or raw[:2] != b"\0\0":
            raise ValueError("not an IDX file")
        if raw[2] not in _TYPES:
            raise ValueError("unknown type")
        dtype, start = np.dtype(_TYPES[raw[2]]), 4 + 4 * raw[3]
        if len(raw) < start:
            raise ValueError("the header is cut short")
        shape = struct.unpack_from(f">{raw[3]}I", raw, 4)
        count = math.prod(shape)
        if len(raw) - start < count * dtype.itemsize:
            raise ValueError("too few elements")
        if count == 0:
            return np.empty(shape, dtype)
        return np.frombuffer(raw, dtype, count, start).reshape(shape)

    def read_idx(path):
        with (gzip.open if str(path).endswith(".gz") else open)(path, "rb") as file:
            array = _parse(file.read())
        if array.itemsize == 1:
            return array.copy()
        return array.astype(array.dtype.newbyteorder("="))
