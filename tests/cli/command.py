import subprocess

from tests.servers import COMMAND


def multilife(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=100, **options)
