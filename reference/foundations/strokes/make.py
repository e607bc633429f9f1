"""Writes the data in this folder: 6 × 6 images of a noisy stroke, in one of four directions."""

import gzip
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parent
SIDE = 6


def draw(rng, count):
    """Every pixel is as likely to be lit in each class, so no linear model can tell them apart."""
    rows, columns = np.indices((SIDE, SIDE))
    directions = np.stack([rows, columns, (rows + columns) % SIDE, (rows - columns) % SIDE])
    labels = rng.integers(4, size=count)
    lit = directions[labels] == rng.integers(SIDE, size=(count, 1, 1))
    pixels = (0.1 + 0.8 * lit + rng.normal(0, 0.15, lit.shape)).clip(0, 1)
    return (pixels * 15).round().astype(np.uint8) * 17, labels


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    (train, labels), (test, truth) = draw(rng, 600), draw(rng, 200)
    np.savez_compressed(FOLDER / "train.npz", X=train.reshape(600, -1) / 255, y=labels)
    np.save(FOLDER / "test.npy", (test.reshape(200, -1) / 255).astype(np.float16))
    np.save(FOLDER / "test-labels.npy", truth.astype(np.uint8))
    header = bytes([0, 0, 8, 3]) + np.array([100, SIDE, SIDE], ">u4").tobytes()
    (FOLDER / "images.idx.gz").write_bytes(gzip.compress(header + train[:100].tobytes(), mtime=0))
