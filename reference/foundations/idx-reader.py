import gzip

import numpy as np

from harness.author import mistake, right

TYPES = {8: "uint8", 9: "int8", 12: "int32", 13: "float32"}


def read_idx(path):
    with (gzip.open if path.endswith(".gz") else open)(path, "rb") as file:
        first, second, code, axes = file.read(4)
        if first or second:
            raise ValueError(f"{path} is not an IDX file")
        shape = np.frombuffer(file.read(4 * axes), ">u4")
        stored = np.dtype(TYPES[code]).newbyteorder(">")
        return np.frombuffer(file.read(), stored).reshape(shape).astype(TYPES[code])


@right
def by_struct(path):
    import math
    import struct

    zeros, code, axes = struct.unpack_from(">HBB", content := _read(path))
    shape = struct.unpack_from(f">{axes}I", content, 4)
    layout = f">{math.prod(shape)}{ {8: 'B', 9: 'b', 12: 'i', 13: 'f'}[code] }"
    if zeros or len(content) != 4 + 4 * axes + struct.calcsize(layout):
        raise ValueError("not a whole IDX file")
    return np.array(struct.unpack_from(layout, content, 4 + 4 * axes), TYPES[code]).reshape(shape)


@right
def by_swapping(path):
    if (content := _read(path))[:2] != b"\0\0":
        raise ValueError("not an IDX file")
    start = 4 + 4 * content[3]
    shape = [int.from_bytes(content[at : at + 4], "big") for at in range(4, start, 4)]
    return np.frombuffer(content[start:], TYPES[content[2]]).byteswap().reshape(shape)


@right
def left_big_endian(path):
    values = read_idx(path)
    return values.astype(values.dtype.newbyteorder(">"))


@mistake("The elements are read in this machine's byte order. They are big-endian.")
def little_endian(path):
    return read_idx(path).byteswap()


@mistake("The array is flat. It should have the shape that the header gives.")
def flat(path):
    return read_idx(path).ravel()


@mistake("The first axis changes fastest here. In the file, the last one does.")
def column_major(path):
    values = read_idx(path)
    return values.ravel().reshape(values.shape, order="F")


@mistake("Type 9 is read as uint8. It is int8.")
def unsigned(path):
    values = read_idx(path)
    return values.view(np.uint8) if values.dtype == np.int8 else values


@mistake("The first two bytes are not checked. Anything but zeros should raise ValueError.")
def unchecked(path):
    content = _read(path)
    shape = np.frombuffer(content, ">u4", content[3], 4)
    stored = np.dtype(TYPES[content[2]]).newbyteorder(">")
    return np.frombuffer(content[4 + shape.nbytes :], stored).reshape(shape)


def _read(path):
    with open(path, "rb") as file:
        return gzip.decompress(file.read()) if path.endswith(".gz") else file.read()
