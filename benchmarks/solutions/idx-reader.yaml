- label: right
  note: "Unpacks each element with struct."
  code: |
    import gzip
    import struct

    import numpy as np


    def read_idx(path):
        if str(path).endswith(".gz"):
            file = gzip.open(path, "rb")
        else:
            file = open(path, "rb")
        data = file.read()
        file.close()
        if data[0] != 0 or data[1] != 0:
            raise ValueError("not an IDX file")
        kinds = {8: (">B", np.uint8), 9: (">b", np.int8), 12: (">i", np.int32), 13: (">f", np.float32)}
        code, dtype = kinds[data[2]]
        shape = []
        total = 1
        at = 4
        for _ in range(data[3]):
            shape.append(int.from_bytes(data[at:at + 4], "big"))
            total *= shape[-1]
            at += 4
        width = struct.calcsize(code)
        if len(data) - at < total * width:
            raise ValueError("too few elements")
        values = []
        for i in range(total):
            values.append(struct.unpack_from(code, data, at + i * width)[0])
        return np.array(values, dtype=dtype).reshape(shape)
- label: right
  note: "frombuffer with a big-endian type, converted to native order."
  code: |
    import gzip
    import math
    import struct

    import numpy as np


    TYPES = {8: "u1", 9: "i1", 12: "i4", 13: "f4"}


    def read_idx(path):
        opener = gzip.open if str(path).endswith(".gz") else open
        with opener(path, "rb") as file:
            zeros, kind, axes = struct.unpack(">HBB", file.read(4))
            if zeros:
                raise ValueError("not an IDX file")
            shape = struct.unpack(f">{axes}I", file.read(4 * axes))
            values = np.frombuffer(file.read(), ">" + TYPES[kind], count=math.prod(shape))
        return values.reshape(shape).astype(TYPES[kind])
- label: right
  note: "pathlib, zlib and the array module with a byte swap."
  code: |
    import array
    import sys
    import zlib
    from pathlib import Path

    import numpy as np


    def read_idx(path):
        path = Path(path)
        raw = path.read_bytes()
        if path.suffix == ".gz":
            raw = zlib.decompress(raw, wbits=31)
        if not raw.startswith(bytes(2)):
            raise ValueError("bad magic number")
        end = 4 + 4 * raw[3]
        shape = np.frombuffer(raw[4:end], ">u4").tolist()
        items = array.array({8: "B", 9: "b", 12: "i", 13: "f"}[raw[2]])
        need = int(np.prod(shape)) * items.itemsize
        if len(raw) < end + need:
            raise ValueError("truncated file")
        items.frombytes(raw[end:end + need])
        if sys.byteorder == "little":
            items.byteswap()
        return np.asarray(items).reshape(shape)
- label: wrong
  note: "Common: reads the elements in native byte order."
  code: |
    import gzip
    import math
    import struct

    import numpy as np


    TYPES = {8: "u1", 9: "i1", 12: "i4", 13: "f4"}


    def read_idx(path):
        opener = gzip.open if str(path).endswith(".gz") else open
        with opener(path, "rb") as file:
            zeros, kind, axes = struct.unpack(">HBB", file.read(4))
            if zeros:
                raise ValueError("not an IDX file")
            shape = struct.unpack(f">{axes}I", file.read(4 * axes))
            values = np.frombuffer(file.read(), TYPES[kind], count=math.prod(shape))
        return values.reshape(shape).astype(TYPES[kind])
- label: wrong
  note: "Common: never checks the first two bytes."
  code: |
    import gzip
    import math
    import struct

    import numpy as np


    TYPES = {8: "u1", 9: "i1", 12: "i4", 13: "f4"}


    def read_idx(path):
        opener = gzip.open if str(path).endswith(".gz") else open
        with opener(path, "rb") as file:
            zeros, kind, axes = struct.unpack(">HBB", file.read(4))
            shape = struct.unpack(f">{axes}I", file.read(4 * axes))
            values = np.frombuffer(file.read(), ">" + TYPES[kind], count=math.prod(shape))
        return values.reshape(shape).astype(TYPES[kind])
- label: wrong
  note: "Subtle: rejects the header only when both bytes are nonzero."
  code: |
    import gzip
    import struct

    import numpy as np


    def read_idx(path):
        if str(path).endswith(".gz"):
            file = gzip.open(path, "rb")
        else:
            file = open(path, "rb")
        data = file.read()
        file.close()
        if data[0] != 0 and data[1] != 0:
            raise ValueError("not an IDX file")
        kinds = {8: (">B", np.uint8), 9: (">b", np.int8), 12: (">i", np.int32), 13: (">f", np.float32)}
        code, dtype = kinds[data[2]]
        shape = []
        total = 1
        at = 4
        for _ in range(data[3]):
            shape.append(int.from_bytes(data[at:at + 4], "big"))
            total *= shape[-1]
            at += 4
        width = struct.calcsize(code)
        if len(data) - at < total * width:
            raise ValueError("too few elements")
        values = []
        for i in range(total):
            values.append(struct.unpack_from(code, data, at + i * width)[0])
        return np.array(values, dtype=dtype).reshape(shape)
- label: wrong
  note: "Subtle: the length check ignores element width, so a short int32 file raises struct.error."
  code: |
    import gzip
    import struct

    import numpy as np


    def read_idx(path):
        if str(path).endswith(".gz"):
            file = gzip.open(path, "rb")
        else:
            file = open(path, "rb")
        data = file.read()
        file.close()
        if data[0] != 0 or data[1] != 0:
            raise ValueError("not an IDX file")
        kinds = {8: (">B", np.uint8), 9: (">b", np.int8), 12: (">i", np.int32), 13: (">f", np.float32)}
        code, dtype = kinds[data[2]]
        shape = []
        total = 1
        at = 4
        for _ in range(data[3]):
            shape.append(int.from_bytes(data[at:at + 4], "big"))
            total *= shape[-1]
            at += 4
        width = struct.calcsize(code)
        if len(data) - at < total:
            raise ValueError("too few elements")
        values = []
        for i in range(total):
            values.append(struct.unpack_from(code, data, at + i * width)[0])
        return np.array(values, dtype=dtype).reshape(shape)
