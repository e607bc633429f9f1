"""The devices that a submission can be graded on."""

from enum import StrEnum

from harness.errors import UsageError


class Device(StrEnum):
    CPU = "cpu"
    CUDA = "cuda"
    MPS = "mps"
    META = "meta"  # its tensors have a shape and a dtype, and no values

    @classmethod
    def parse(cls, name: str) -> "Device":
        if name not in list(cls):
            raise UsageError(f"device must be one of {', '.join(cls)}, not {name!r}")
        return cls(name)

    @property
    def is_gpu(self) -> bool:
        return self in (Device.CUDA, Device.MPS)

    @property
    def has_values(self) -> bool:
        return self is not Device.META

    @property
    def has_float64(self) -> bool:
        return self is not Device.MPS
