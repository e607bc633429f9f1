version: 1
title: Read a binary data set
difficulty: easy
tags: [numpy, bytes, data]
order: 3140
statement: |
  MNIST and its relatives come in IDX, a format small enough to read by hand:

  | bytes | hold |
  |---|---|
  | 2 | zeros |
  | 1 | the type: 8 for `uint8`, 9 for `int8`, 12 for `int32`, 13 for `float32` |
  | 1 | the number of axes |
  | 4 for each axis | its size, as an unsigned integer |
  | the rest | the elements, with the last axis changing fastest |

  Every number of more than one byte is **big-endian**: its most significant byte comes first.

  Return the file's array, with its own shape and type. If `path` ends in `.gz`, the file is compressed
  with gzip. Raise `ValueError` if its first two bytes are not zeros, or if it holds too few elements.
signature: read_idx(path)
arrays: numpy
data: [strokes/images.idx.gz]
sizes:
  N: {min: 1, max: 300}
  H: {min: 1, max: 28}
  W: {min: 1, max: 28}
arguments:
  values:
    type: array
    shape: [[N], [N, W], [N, H, W], [N, H, W, 1]]
    dtype: uint8
    min: 0
    max: 255
    contiguous: true
  path: {type: python, code: ['"values.idx"', '"a.gz.idx"', '"ubyte"'], about: "The file's name, as a str."}
  start: {type: choice, values: [[0, 1], [1, 0], [80, 75], [31, 139]]}
returns: A NumPy array, in either byte order.
tolerance: exact
cases: 120
setup: |
  code = {"uint8": 8, "int8": 9, "int32": 12, "float32": 13}[values.dtype.name]
  content = bytes([0, 0, code, values.ndim]) + np.array(values.shape, ">u4").tobytes()
  content += values.astype(values.dtype.newbyteorder(">")).tobytes()
steps: |
  with open(path, "wb") as file:
      _ = file.write(content)
  read_idx(path)
groups:
  bytes: {weight: 2}
  other types: {with: {values: {dtype: [int8, int32, float32], min: -128, max: 127}}}
  a compressed data set:
    setup: ""
    steps: read_idx("strokes/images.idx.gz")
    cases: 1
  another format:
    steps: |
      with open(path, "wb") as file:
          _ = file.write(bytes(start) + content[2:])
      read_idx(path)
    raises: ValueError
    weight: 0.5
    cases: 8
  a file cut short:
    with: {values: {dtype: [uint8, int32, float32]}}
    steps: |
      with open(path, "wb") as file:
          _ = file.write(content[: -values[0].nbytes])
      read_idx(path)
    raises: ValueError
    weight: 0.5
    cases: 16
examples:
  - steps: |
      with open("two.idx", "wb") as file:
          _ = file.write(bytes([0, 0, 12, 1, 0, 0, 0, 2, 0, 0, 1, 0, 255, 255, 255, 255]))
      read_idx("two.idx")
    output: [256, -1]
    explanation: The type is `int32`, and there is one axis, of size 2.
  - steps: read_idx("strokes/images.idx.gz").shape
    output: [100, 6, 6]
regressions:
  # A size that needs more than two bytes.
  - steps: |
      with open("long.idx", "wb") as file:
          _ = file.write(bytes([0, 0, 8, 1, 0, 1, 0, 2]) + bytes(65538))
      read_idx("long.idx").shape
hints:
  - "`gzip.open` and `open` take the same arguments. Read the whole file, with `\"rb\"`."
  - "`np.frombuffer(content, \">u4\", count, offset)` reads big-endian sizes. The same function reads the elements."
  - "`reshape` raises `ValueError` by itself when the number of elements is wrong, so long as you give it every size."
