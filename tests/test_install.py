import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from scripts.build_client import BUILT, SETTINGS

ROOT = Path(__file__).parents[1]


def test_the_wheel_serves_the_whole_game_outside_the_checkout(tmp_path, start_server, connect):
    def run(*command):
        subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)

    run("build", "--no-isolation", "--wheel", "--outdir", tmp_path, ROOT)
    site = tmp_path / "site"
    run("pip", "install", "--no-deps", "--no-index", "--target", site, *tmp_path.glob("*.whl"))
    # Compiling the kernels again would take half a minute. numba checks their source's hash.
    for compiled in (ROOT / "server").rglob("*.nb[ci]"):
        copy = site / compiled.relative_to(ROOT / "server")
        if copy.parent.is_dir():
            shutil.copy(compiled, copy)
            os.utime(copy, (0, 0))  # older than the code, as after an upgrade

    # -S leaves out the editable install's path, so only the wheel can supply the package.
    path = os.pathsep.join([str(site), *(p for p in sys.path if p.endswith("site-packages"))])
    command = ("env", f"PYTHONPATH={path}", sys.executable, "-S", site / "bin" / "multilife")
    server = start_server(command=command)
    changed = (site / "multilife/life/kernel.py").stat().st_mtime
    indexes = site.rglob("kernel.run-*.nbi")
    assert any(each.stat().st_mtime >= changed for each in indexes), "it would compile again"

    room = server.create_room()
    pages = server.http.get("/").text + server.http.get(f"/r/{room['id']}").text
    files = re.findall(r'/static/([^" ]+)', pages)
    assert len(files) > 10
    for name in files:
        assert server.http.get(f"/static/{name}").content == (BUILT / name).read_bytes()
    host = connect(room, on=server)
    host.control("glider")
    assert len(host.live()) == 5


def test_an_sdist_and_an_image_have_what_the_client_is_built_from(tmp_path):
    command = sys.executable, "-m", "build", "--no-isolation", "--sdist", "--outdir", tmp_path, ROOT
    subprocess.run(command, check=True, capture_output=True)
    with tarfile.open(*tmp_path.glob("*.tar.gz")) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    needed = {*SETTINGS, ".npmrc", "package.json", "scripts/build_client.py"}
    assert needed | {"client/shell/page.html"} <= names
    assert not [name for name in names if "web/static" in name or "node_modules" in name]
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert {name for name in needed if not any(map(Path(name).match, let_in))} == set()


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
