def main() -> None:
    """A worker process imports this file before it can lower its priority, so it must be light."""
    from multilife.cli import app

    app(prog_name="multilife")


if __name__ == "__main__":
    main()
