import math

import torch

from harness.author import mistake, right


class MyAdam:
    def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
        self.params = list(params)
        self.lr, self.betas, self.eps = lr, betas, eps
        self.m = [torch.zeros_like(p) for p in self.params]
        self.v = [torch.zeros_like(p) for p in self.params]
        self.t = 0

    @torch.no_grad()
    def step(self):
        self.t += 1
        beta1, beta2 = self.betas
        for p, m, v in zip(self.params, self.m, self.v, strict=True):
            if p.grad is None:
                continue
            m.mul_(beta1).add_((1 - beta1) * p.grad)
            v.mul_(beta2).add_((1 - beta2) * p.grad**2)
            m_hat = m / (1 - beta1**self.t)
            v_hat = v / (1 - beta2**self.t)
            p -= self.lr * m_hat / (v_hat.sqrt() + self.eps)

    def zero_grad(self):
        for p in self.params:
            if p.grad is not None:
                p.grad.zero_()


@right
class ByFoldedCorrections(MyAdam):
    def step(self):
        self.t += 1
        beta1, beta2 = self.betas
        root = math.sqrt(1 - beta2**self.t)
        size = self.lr * root / (1 - beta1**self.t)
        for p, m, v in zip(self.params, self.m, self.v, strict=True):
            if p.grad is not None:
                m.lerp_(p.grad, 1 - beta1)
                v.lerp_(p.grad.square(), 1 - beta2)
                p.data.addcdiv_(m, v.sqrt() + self.eps * root, value=-size)

    def zero_grad(self):
        for p in self.params:
            p.grad = None if p.grad is None else torch.zeros_like(p)


class _InParts(MyAdam):
    """The same update, cut up so that each variation below replaces one part."""

    @torch.no_grad()
    def step(self):
        self.t += 1
        beta1, beta2 = self.betas
        for i, p in enumerate(self.params):
            if (g := self.gradient(p)) is not None:
                self.m[i] = beta1 * self.m[i] + (1 - beta1) * g
                self.v[i] = beta2 * self.v[i] + (1 - beta2) * g * g
                p -= self.lr * self.direction(*self.corrected(i))

    def gradient(self, p):
        return p.grad

    def corrected(self, i, t=None):
        beta1, beta2 = self.betas
        t = self.t if t is None else t
        return self.m[i] / (1 - beta1**t), self.v[i] / (1 - beta2**t)

    def direction(self, m, v):
        return m / (v.sqrt() + self.eps)


@right
class WithCorrectionsInFloat32(_InParts):
    def corrected(self, i):
        return super().corrected(i, torch.tensor(float(self.t)))


@mistake("The bias correction is missing: divide m by 1 − β₁ᵗ and v by 1 − β₂ᵗ.")
class Uncorrected(_InParts):
    def corrected(self, i):
        return self.m[i], self.v[i]


@mistake("Every step is corrected as if it were the first. The divisors are 1 − βᵗ, and t grows.")
class AlwaysFirst(_InParts):
    def corrected(self, i):
        return super().corrected(i, 1)


@mistake("The corrected means are stored, so the correction compounds. Keep the raw m and v.")
class CorrectionStored(_InParts):
    def corrected(self, i):
        self.m[i], self.v[i] = super().corrected(i)
        return self.m[i], self.v[i]


@mistake("eps is inside the square root. It should be added after it.")
class EpsInsideRoot(_InParts):
    def direction(self, m, v):
        return m / (v + self.eps).sqrt()


@mistake(
    "eps is added to √v before the bias correction, as in Keras. This problem asks you to correct "
    "v first, then add eps to its root."
)
class EpsBeforeCorrection(_InParts):
    def direction(self, m, v):
        return m / (v.sqrt() + self.eps / math.sqrt(1 - self.betas[1] ** self.t))


@mistake("t rises once for each parameter. It should rise once for each call of step().")
class CountsParameters(_InParts):
    updates = 0

    def corrected(self, i):
        self.updates += 1
        return super().corrected(i, self.updates)


@mistake("Each parameter counts its own steps, as in PyTorch. Here t is shared, skipped or not.")
class CountsEach(_InParts):
    updated = ()

    def corrected(self, i):
        self.updated += (i,)
        return super().corrected(i, self.updated.count(i))


@mistake("A missing gradient is taken as zeros, so momentum still moves that parameter. Skip it.")
class NoneAsZeros(_InParts):
    def gradient(self, p):
        return torch.zeros_like(p) if p.grad is None else p.grad


@mistake("m and v are not kept: every step starts them from zero again.")
class Forgetful(MyAdam):
    def step(self):
        super().step()
        for mean in self.m + self.v:
            mean.zero_()


@mistake("A generator of parameters is used up before the first step. Make it a list first.")
class ReadsTwice(MyAdam):
    def __init__(self, params, **options):
        super().__init__(params, **options)
        if iter(params) is params:
            self.params = self.m = self.v = []


@mistake("zero_grad() sets gradients to None, as PyTorch's does. Here they should become zeros.")
class SetsNone(MyAdam):
    def zero_grad(self):
        for p in self.params:
            p.grad = None
