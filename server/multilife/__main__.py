from multilife.cli import app

app(prog_name="multilife")
