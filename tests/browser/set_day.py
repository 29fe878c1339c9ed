"""The real server, whose day is the one in the file `day`, in the folder that it runs in."""

import datetime
from pathlib import Path

from multilife.cli import app
from multilife.live import puzzles


def daily_id(days_ago=0):
    today = datetime.date.fromisoformat(Path("day").read_text())
    return f"daily-{today - datetime.timedelta(days_ago)}"


if __name__ == "__main__":
    puzzles.daily_id = daily_id
    app()
