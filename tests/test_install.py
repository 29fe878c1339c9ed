import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_serves_the_whole_game_outside_the_checkout(tmp_path, start_server, connect):
    def run(*command):
        subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)

    run("build", "--no-isolation", "--wheel", "--outdir", tmp_path, ROOT)
    site = tmp_path / "site"
    run("pip", "install", "--no-deps", "--no-index", "--target", site, *tmp_path.glob("*.whl"))

    # -S leaves out the editable install's path, so only the wheel can supply the package.
    path = os.pathsep.join([str(site), *(p for p in sys.path if p.endswith("site-packages"))])
    command = ("env", f"PYTHONPATH={path}", sys.executable, "-S", site / "bin" / "multilife")
    server = start_server(command=command)

    room = server.create_room()
    assert "<canvas" in server.http.get("/").text + server.http.get(f"/r/{room['id']}").text
    for file in (ROOT / "client").rglob("*.*"):
        served = server.http.get(f"/static/{file.relative_to(ROOT / 'client')}")
        assert served.content == file.read_bytes()
    host = connect(room, on=server)
    host.control("glider")
    assert len(host.live()) == 5
