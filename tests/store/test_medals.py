"""Medals as they are stored, on both databases."""

from multilife.game.room import Medal
from multilife.store.queries import medals


def test_the_best_medal_stays(run):
    async def test(services):
        player = await services.players.add("0123456789abcdef" * 2, "Ada")
        for rank, best in (1, 1), (3, 3), (2, 3):
            await services.database.write(medals.award, player, Medal("pip", rank))
            assert await services.database.read(medals.of_player, player) == {"pip": best}

    run(test)
