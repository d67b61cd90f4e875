"""Python runs this before Pyodide's and PyScript's own start-up. The build puts it at the top of the library's zip."""

import sys
from types import ModuleType
from zipimport import zipimporter


def file_of(importer: zipimporter, module: str) -> str:
    return f"{importer.archive}/{module.replace('.', '/')}{'/__init__' * importer.is_package(module)}.pyc"


# The stock importer loads each module twice, once just to name its file, and rereads a zip that never changes.
setattr(zipimporter, "get_filename", file_of)  # noqa: B010
setattr(zipimporter, "invalidate_caches", lambda _: None)  # noqa: B010
# PyScript compiles its helpers for the DOM on every start. The worker uses none of them.
sys.modules["pyscript"] = ModuleType("pyscript")
