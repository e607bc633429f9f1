- label: wrong
  note: A square matrix with a zero diagonal is taken as leave-one-out, and each point's own vote is dropped.
  witness: |
    predict_labels(np.array([[0.,1.],[1.,0.]]),np.array([3,7]),1)
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        m, n = distances.shape
        if m == n and not distances.diagonal().any():
            distances = np.where(np.eye(n, dtype=bool), np.inf, distances)
        near = labels[distances.argsort(1)[:, :k]]
        return (near[..., None] == np.arange(10)).sum(1).argmax(1)
