import torch

from harness.author import mistake, right


def effective_rank(matrix, energy):
    energies = torch.linalg.svdvals(matrix) ** 2  # largest first
    shares = energies.cumsum(dim=0) / energies.sum()
    # Those that fall short, and then the one that gets there.
    return int((shares < energy).sum()) + 1


@right
def by_gram_eigenvalues(matrix, energy):
    energies = torch.linalg.eigvalsh(matrix.T @ matrix).flip(0)
    return int(torch.searchsorted(energies.cumsum(0), energy * matrix.square().sum())) + 1


@right
def by_peeling_in_float64(matrix, energy):
    values = torch.linalg.svd(matrix.double(), full_matrices=False).S.tolist()
    spare = (1 - energy) * sum(value**2 for value in values)
    while values[-1] ** 2 <= spare:
        spare -= values.pop() ** 2
    return len(values)


@mistake("The singular values are summed as they are. The energy of each is its square.")
def not_squared(matrix, energy):
    return _reach(torch.linalg.svdvals(matrix), energy)


@mistake("Fourth powers of the singular values are summed. The energy of each is its square.")
def squared_twice(matrix, energy):
    return _reach(torch.linalg.svdvals(matrix).double() ** 4, energy)


@mistake("The result is one too small. The direction that reaches the threshold counts too.")
def index_not_count(matrix, energy):
    return effective_rank(matrix, energy) - 1


@mistake("The result is one too large. Stop at the first k whose share reaches energy.")
def one_too_many(matrix, energy):
    return effective_rank(matrix, energy) + 1


@mistake("The columns are centred first, as in PCA. Take the matrix as it is.")
def centred(matrix, energy):
    return effective_rank(matrix - matrix.mean(dim=0), energy)


@mistake("The smallest singular values are summed first. Start from the largest.")
def smallest_first(matrix, energy):
    return _reach(_energies(matrix).flip(0), energy)


@mistake("This counts the running shares that reach energy. Find the first one that does.")
def counts_those_above(matrix, energy):
    return min(matrix.shape) + 1 - effective_rank(matrix, energy)


@mistake("The running sum itself is compared with energy. Divide it by the total first.")
def not_normalised(matrix, energy):
    return int((_energies(matrix).cumsum(0) < energy).sum()) + 1


@mistake("The shares are compared with energy². It is already a share of the squares.")
def energy_squared(matrix, energy):
    return effective_rank(matrix, energy**2)


@mistake("The threshold is fixed at 0.99. It should be energy.")
def fixed_energy(matrix, energy):
    return effective_rank(matrix, 0.99)


@mistake("Tiny matrices go wrong, as when 1e-8 is added to the total. The total is never zero.")
def epsilon_added(matrix, energy):
    energies = _energies(matrix)
    return int((energies.cumsum(0) / (energies.sum() + 1e-8) < energy).sum()) + 1


def _energies(matrix):
    return torch.linalg.svdvals(matrix) ** 2


def _reach(amounts, energy):
    return int((amounts.cumsum(0) < energy * amounts.sum()).sum()) + 1
