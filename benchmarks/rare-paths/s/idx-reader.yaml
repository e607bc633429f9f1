- label: right
  note: "Chunked reading, a cached header format, and paths for empty and one-byte arrays."
  code: |
    import functools
    import gzip
    import math
    import struct
    import numpy as np

    _TYPES = {8: "u1", 9: "i1", 12: ">i4", 13: ">f4"}

    @functools.lru_cache(maxsize=None)
    def _header(axes):
        return struct.Struct(">%dI" % axes)

    def read_idx(path):
        data = bytearray()
        with (gzip.open if str(path).endswith(".gz") else open)(path, "rb") as file:
            while chunk := file.read(1024):
                data += chunk
        if len(data) < 4 or data[0] or data[1] or data[2] not in _TYPES:
            raise ValueError("not an IDX file")
        start = 4 + 4 * data[3]
        if len(data) < start:
            raise ValueError("the header is cut short")
        shape, dtype = _header(data[3]).unpack_from(data, 4), np.dtype(_TYPES[data[2]])
        count = math.prod(shape)
        if count == 0:
            return np.zeros(shape, dtype.newbyteorder("="))
        if len(data) - start < count * dtype.itemsize:
            raise ValueError("too few elements")
        array = np.frombuffer(data, dtype, count, start).reshape(shape)
        return array.copy() if dtype.itemsize == 1 else array.astype(dtype.newbyteorder("="))
