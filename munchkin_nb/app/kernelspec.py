"""Kernels that run on this interpreter, whatever other kernels the user has installed."""

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

KERNELSPEC = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


class ThisPython(KernelSpecManager):
    def find_kernel_specs(self) -> dict[str, str]:
        return {KERNELSPEC["name"]: str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(resource_dir=str(RESOURCES), **get_kernel_dict())
