- label: wrong
  note: "Reads the payload from the file's end, so spare trailing bytes shift the elements."
  witness: |
    open('t.idx','wb').write(bytes([0,0,8,1,0,0,0,2,5,6,7])); read_idx('t.idx')  # expected: 5, 6
  code: |
    import math
    import numpy as np
    import gzip
    def read_idx(path):
        with (gzip.open if path.endswith('.gz') else open)(path, 'rb') as f:
            b = f.read()
        if len(b) < 4 or b[:2] != bytes(2):
            raise ValueError('bad magic')
        dt = np.dtype({8: 'u1', 9: 'i1', 12: '>i4', 13: '>f4'}[b[2]])
        shape = np.frombuffer(b, '>u4', b[3], 4).tolist()
        n = math.prod(shape) * dt.itemsize
        if len(b) < 4 + 4 * b[3] + n:
            raise ValueError('truncated')
        return np.frombuffer(b[len(b) - n:], dt).reshape(shape).copy()
