- label: wrong
  note: Backward memoises its result in the cache, so a second dout with the same cache gets the first gradients.
  witness: |
    c=affine_forward(np.ones((1,1)),np.ones((1,1)),np.ones(1))[1]; affine_backward(np.ones((1,1)),c); affine_backward(np.zeros((1,1)),c)
  code: |2

    def affine_forward(x, w, b):
        return x @ w + b, {'x': x, 'w': w}
    def affine_backward(dout, cache):
        if 'grads' not in cache:
            cache['grads'] = dout @ cache['w'].T, cache['x'].T @ dout, dout.sum(0)
        return cache['grads']
