import os
import subprocess
from zipfile import ZipFile

import pytest

PACKAGES = {"components", "systems", "game", "resources"}


@pytest.fixture(scope="module")
def wheel(pytestconfig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [os.environ.get("UV", "uv"), "build", "--wheel", "--out-dir", folder]  # uv names itself to what it runs
    subprocess.run(build, cwd=pytestconfig.rootpath, check=True)
    (path,) = folder.glob("*.whl")
    with ZipFile(path) as archive:
        yield archive


def test_the_wheel_holds_every_module_picture_and_table(wheel, pytestconfig):
    root = pytestconfig.rootpath
    files = (path for package in PACKAGES for path in (root / package).rglob("*") if path.is_file())
    shipped = {path.relative_to(root).as_posix() for path in files if path.suffix != ".pyc"}
    assert {".py", ".png", ".toml", ".json"} <= {name[name.rfind(".") :] for name in shipped}
    assert shipped - set(wheel.namelist()) == set()


def test_the_wheel_holds_no_tests_or_tools(wheel):
    assert {name.split("/")[0] for name in wheel.namelist() if ".dist-info/" not in name} == PACKAGES


def test_the_wheel_is_under_40_mib(wheel):
    assert wheel.fp.seek(0, os.SEEK_END) < 40 * 2**20
