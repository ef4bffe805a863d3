"""The keys of a `cortex-a72` entry."""

from typing import Self

from pydantic import Field, model_validator

from sigbench.backends.ssh import Destination
from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.values import Count, Flags, KeyProblem, Line, WholeNumber


class CortexAOptions(PlatformOptions):
    PUBLIC = ("native", "cpu", "memory_limit")

    ssh: Destination | None = None
    """Measures on this machine: host, user@host or user@host:port. Names from ~/.ssh/config
    work."""
    ssh_options: Flags = Field(default_factory=list)
    """Further arguments for ssh, such as -i KEY. Paths are relative to the config."""
    native: bool = False
    """Measures on the Arm machine that runs sigbench, which otherwise runs the model too."""
    cpu: WholeNumber | None = Field(default=None, ge=0)
    """The processor to pin to; by default the last Cortex-A72, or else the last processor."""
    memory_limit: Count = 2048
    """Megabytes that an implementation may allocate on a real machine."""
    qemu: Line | None = None
    """The emulator. By default, the first that loads a plugin, of qemu-aarch64, conda-forge's
    qemu-execve-aarch64 and qemu-system-aarch64."""

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.ssh and self.native:
            raise KeyProblem("native", "`native` and `ssh` name different machines; remove one")
        if self.ssh_options and not self.ssh:
            raise KeyProblem("ssh-options", "there is no host; add `ssh: user@host`")
        if self.is_real and self.qemu:
            raise KeyProblem("qemu", "a real machine needs no emulator; remove this key")
        for key in {"cpu", "memory_limit"} & self.model_fields_set:
            if not self.is_real:
                raise KeyProblem(
                    key.replace("_", "-"),
                    "this is for a real machine; remove it, or add `ssh` or `native: true`",
                )
        return self

    @property
    def is_real(self) -> bool:
        return self.native or self.ssh is not None
