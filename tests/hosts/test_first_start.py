"""A server that has compiled nothing yet."""

from tests.servers import COMMAND


def test_it_says_that_it_compiles_and_its_bots_and_other_rules_soon_work(
    start_server, connect, tmp_path
):
    server = start_server(command=("env", f"NUMBA_CACHE_DIR={tmp_path}", *COMMAND))
    match = connect(server.create_room(mode="match", bots="normal", tick_ms=20), on=server)
    match.control("start")
    match.until(lambda _: match.cells.any())

    sandbox = connect(server.create_room(rulestring="B2/S"), on=server)
    sandbox.do("place", cells=[(5, 5), (6, 5)], species=1, host_token=sandbox.host_token)
    sandbox.control("step")
    assert set(sandbox.live()) == {(5, 4), (6, 4), (5, 6), (6, 6)}
    assert server.log().startswith("Compiling the game's engine")
    assert server.log().count("\n") == 1
