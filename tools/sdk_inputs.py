"""Reads the input paths and types of a pulumi-spotinst release from its Python package, without running it."""

import ast
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

Inputs = dict[str, dict[str, str]]
"""Type token to input path to kind."""

_SCALARS = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "Any": "any"}
_CONTAINERS = {"Sequence": "list", "Mapping": "map"}


def download_inputs(release: str) -> Inputs:
    with tempfile.TemporaryDirectory() as folder:
        install = ["uv", "pip", "install", "--quiet", "--no-deps", "--target", folder]
        subprocess.run([*install, f"pulumi-spotinst=={release}"], check=True)
        return read_inputs(Path(folder, "pulumi_spotinst"))


def read_inputs(package: Path) -> Inputs:
    inputs: Inputs = {}
    for folder in sorted({file.parent for file in package.rglob("*.py")}):
        classes = {
            node.name: node
            for file in folder.glob("*.py")
            if file.name != "outputs.py"
            for node in ast.parse(file.read_bytes()).body
            if isinstance(node, ast.ClassDef)
        }
        for name, node in classes.items():
            if token := _token(node):
                arguments = classes.get(f"{name}InitArgs") or classes[f"{name}Args"]
                inputs[token] = dict(_block(arguments, "", classes))
    return inputs


def _token(node: ast.ClassDef) -> str | None:
    base = ast.unparse(node.bases[0]) if node.bases else ""
    if base == "pulumi.ProviderResource":
        return "pulumi:providers:spotinst"
    if base != "pulumi.CustomResource":
        return None
    calls = (call for call in ast.walk(node) if isinstance(call, ast.Call))
    register = next(call for call in calls if isinstance(call.func, ast.Attribute) and call.func.attr == "__init__")
    return str(ast.literal_eval(register.args[0]))


def _block(node: ast.ClassDef, prefix: str, classes: dict[str, ast.ClassDef]) -> Iterator[tuple[str, str]]:
    for method in node.body:
        if not isinstance(method, ast.FunctionDef) or method.returns is None:
            continue
        for decorator in method.decorator_list:
            if ast.unparse(decorator).startswith("pulumi.getter"):
                name = ast.literal_eval(decorator.keywords[0].value) if isinstance(decorator, ast.Call) else method.name
                yield from _input(method.returns, prefix + name, classes)


def _input(annotation: ast.expr, path: str, classes: dict[str, ast.ClassDef]) -> Iterator[tuple[str, str]]:
    if isinstance(annotation, ast.Constant):
        yield path, "object"
        yield from _block(classes[str(annotation.value)], f"{path}.", classes)
    elif not isinstance(annotation, ast.Subscript):
        yield path, _SCALARS[ast.unparse(annotation).rpartition(".")[2]]
    elif kind := _CONTAINERS.get(ast.unparse(annotation.value)):
        yield path, kind
        item = annotation.slice.elts[1] if isinstance(annotation.slice, ast.Tuple) else annotation.slice
        yield from _input(item, f"{path}[]", classes)
    else:  # Optional and pulumi.Input say nothing of the value's kind.
        yield from _input(annotation.slice, path, classes)
