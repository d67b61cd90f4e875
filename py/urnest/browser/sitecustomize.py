"""Python runs this before Pyodide's and PyScript's own start-up. The build puts it at the top of the library's zip."""

import sys
from types import ModuleType
from zipimport import zipimporter


def file_of(importer: zipimporter, module: str) -> str:
    return f"{importer.archive}/{module.replace('.', '/')}{'/__init__' * importer.is_package(module)}.pyc"


# The stock importer loads each module twice, once just to name its file, and rereads a zip that never changes.
setattr(zipimporter, "get_filename", file_of)  # noqa: B010
setattr(zipimporter, "invalidate_caches", lambda _: None)  # noqa: B010
# Slow to import, and never used here: PyScript's helpers for the DOM, and what urllib needs only for IP addresses.
sys.modules.update({name: ModuleType(name) for name in ("pyscript", "ipaddress")})
