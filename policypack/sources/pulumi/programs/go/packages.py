"""The packages of a Go program, as `go list` describes them."""

import os
from pathlib import Path

import msgspec

SDK = "github.com/pulumi/pulumi/sdk/"
LIST_OPTION = "-json=ImportPath,Name,Dir,GoFiles,CgoFiles,Imports,Module"


class Module(msgspec.Struct, rename="pascal"):
    dir: str = ""
    version: str = ""
    replace: "Module | None" = None


class Package(msgspec.Struct, rename="pascal"):
    import_path: str
    name: str = ""
    dir: str = ""
    go_files: list[str] = []
    cgo_files: list[str] = []
    imports: list[str] = []
    module: Module | None = None

    @property
    def files(self) -> list[Path]:
        return [Path(self.dir, name) for name in self.go_files + self.cgo_files]

    @property
    def is_users(self) -> bool:
        """A module that is downloaded has a version, and one that is vendored has no folder."""
        return self.module is not None and bool(self.module.dir) and not (self.module.replace or self.module).version

    @property
    def is_provider_sdk(self) -> bool:
        folders = (Path(self.dir), *Path(self.dir).parents[: self.import_path.count("/") - 2])
        is_generated = any(os.path.isfile(folder / "pulumi-plugin.json") for folder in folders)
        return is_generated or (self.import_path.startswith("github.com/pulumi/") and not self.is_users)


def pulumi_packages(listing: bytes) -> list[Package]:
    """Those that use Pulumi's SDK, directly or not. As in the listing, each comes after those that it imports."""
    found: dict[str, Package] = {}
    for package in msgspec.json.decode(b"[%s]" % listing.replace(b"\n}\n{", b"\n},{"), type=list[Package]):
        uses_sdk = any(each.startswith(SDK) or each in found for each in package.imports)
        if (uses_sdk or package.name == "main") and not package.import_path.startswith(SDK):
            found[package.import_path] = package
    return list(found.values())
