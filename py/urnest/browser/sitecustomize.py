"""Python runs this before Pyodide's and PyScript's own start-up. The build puts it at the top of the library's zip."""

import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


def file_of(importer: zipimporter, module: str) -> str:
    """The stock method loads the module just to learn its file's name, and so every import is done twice."""
    return f"{importer.archive}/{module.replace('.', '/')}{'/__init__' * importer.is_package(module)}.pyc"


class PrecompiledPyScript:
    """PyScript writes its package out as source on every start. The library's zip has it as bytecode."""

    def find_spec(self, module: str, *_: object) -> ModuleSpec | None:
        return zipimporter(LIBRARY).find_spec(module) if module == "pyscript" else None


setattr(zipimporter, "get_filename", file_of)  # noqa: B010
sys.meta_path.insert(0, PrecompiledPyScript())
