"""The Python that the browser loads: the app with a trimmed standard library, and a wheel for each late package."""

import shutil
from importlib.metadata import distribution, version
from pathlib import Path
from zipfile import ZipFile

from urnest.site.runtime import PACKAGE, cached, node_modules, numpy_wheel, run

# Bytecode belongs to one version of Python, so the Pyodide that will run it does the compiling.
START_PYODIDE = """
const [module, folder, ...wheels] = process.argv.slice(1);
const pyodide = await (await import(module)).loadPyodide();
pyodide.mountNodeFS("/build", folder);
await pyodide.loadPackage(wheels);
await pyodide.runPythonAsync("import sys; sys.path.append('/build/in'); import precompile; precompile.main()")
  .catch((error) => { console.error(error.message); process.exit(1); });
"""


def installed(name: str) -> dict[str, bytes]:
    """A pure-Python copy of an installed distribution."""
    files = distribution(name).files or []
    return {file.as_posix(): file.read_binary() for file in files if file.suffix == ".py" or file.name == "METADATA"}


def app_files() -> dict[str, bytes]:
    own = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in PACKAGE.rglob("*.py")}
    files = {
        name: data
        for name, data in own.items()
        if not name.startswith(("urnest/site/", "urnest/cli", "urnest/browser/"))
    }
    files |= {f"urnest/browser/{name}": own[f"urnest/browser/{name}"] for name in ("__init__.py", "worker.py")}
    files["sitecustomize.py"] = own["urnest/browser/sitecustomize.py"]
    files["urnest/__init__.py"] = b""  # it would import every solver, where a page needs only its own
    files |= installed("htpy") | installed("markupsafe")
    return dict(sorted(files.items()))


def archives() -> Path:
    """A folder with `python_stdlib.zip` and the wheels."""
    pyodide, numpy, script = node_modules() / "pyodide", numpy_wheel(), PACKAGE / "site/precompile.py"
    zips = {"app.zip": app_files(), f"segno-{version('segno')}-py3-none-any.whl": installed("segno")}

    def precompile(folder: Path) -> None:
        (staging := folder / "in").mkdir()
        for path in script, numpy:
            shutil.copy(path, staging)
        for name, files in zips.items():
            with ZipFile(staging / name, "w") as archive:
                for member, data in files.items():
                    archive.writestr(member, data)
        module = (pyodide / "pyodide.mjs").as_uri()
        run("node", "--input-type=module", "--eval", START_PYODIDE, module, folder, *staging.glob("*.whl"), cwd=folder)
        shutil.rmtree(staging)

    inputs = [part for files in zips.values() for name, data in files.items() for part in (name.encode(), data)]
    return cached("python", [f"{pyodide}{numpy}".encode(), script.read_bytes(), *inputs], precompile)
