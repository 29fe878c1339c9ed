"""The first tables. Formats 1 and 2 are imported into them."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "3", None


def upgrade() -> None:
    op.create_table(
        "admin_keys",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("is_link", sa.Boolean(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("digest"),
    )
    op.create_index("ix_admin_keys_until", "admin_keys", ["until"])
    op.create_table(
        "codes",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("code"),
        sa.UniqueConstraint("path"),
    )
    op.create_index("ix_codes_until", "codes", ["until"])
    op.create_table(
        "counters",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("taken", sa.Integer(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_index("ix_counters_until", "counters", ["until"])
    op.create_table(
        "deletions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=True),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_deletions_author", "deletions", ["author"])
    op.create_index("ix_deletions_until", "deletions", ["until"])
    op.create_table(
        "forgotten",
        sa.Column("player", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("player"),
    )
    op.create_table(
        "imports",
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("imported_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("source"),
    )
    op.create_table(
        "nodes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "notes",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.Column("stake", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("folded", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_players_folded", "players", ["folded"])
    op.create_index("ix_players_used_at", "players", ["used_at"])
    op.create_index("players_by_stake", "players", ["stake", "used_at"])
    op.create_table(
        "replays",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_replays_used_at", "replays", ["used_at"])
    op.create_table(
        "reports",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("shown", sa.Text(), nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.Column("notes", sa.JSON(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("kind", "key"),
    )
    op.create_index("ix_reports_until", "reports", ["until"])
    op.create_table(
        "sizes",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "classes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("teacher", sa.Text(), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["teacher"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_classes_teacher", "classes", ["teacher"])
    op.create_index("ix_classes_used_at", "classes", ["used_at"])
    op.create_table(
        "deleted_rows",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("deletion", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("row_key", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.Column("is_link", sa.Boolean(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["deletion"], ["deletions.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_deleted_rows_deletion", "deleted_rows", ["deletion"])
    op.create_index("ix_deleted_rows_player", "deleted_rows", ["player"])
    op.create_index("ix_deleted_rows_row_key", "deleted_rows", ["row_key"])
    op.create_table(
        "devices",
        sa.Column("key_digest", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("sealed_secret", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("last_seen", sa.Double(), nullable=False),
        sa.Column("attempt_digest", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("key_digest"),
    )
    op.create_index("ix_devices_attempt_digest", "devices", ["attempt_digest"])
    op.create_index("ix_devices_player", "devices", ["player"])
    op.create_table(
        "maps",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("folded", sa.LargeBinary(), nullable=True),
        sa.Column("hidden", sa.Boolean(), nullable=True),
        sa.Column("document", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["author"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_maps_author", "maps", ["author"])
    op.create_index("ix_maps_folded", "maps", ["folded"])
    op.create_index("ix_maps_used_at", "maps", ["used_at"])
    op.create_table(
        "medals",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("mission", sa.Text(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "mission"),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=True),
        sa.Column("made_at", sa.Double(), nullable=True),
        sa.Column("author", sa.Text(), nullable=True),
        sa.Column("chapter", sa.Text(), nullable=True),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("folded", sa.LargeBinary(), nullable=True),
        sa.Column("hidden", sa.Boolean(), nullable=True),
        sa.Column("document", sa.LargeBinary(), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["author"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_puzzles_author", "puzzles", ["author"])
    op.create_index("ix_puzzles_folded", "puzzles", ["folded"])
    op.create_index("ix_puzzles_used_at", "puzzles", ["used_at"])
    op.create_table(
        "ratings",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("value", sa.Integer(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.Column("best_level", sa.Integer(), nullable=False),
        sa.Column("program", sa.Boolean(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player"),
    )
    op.create_index(
        "leaders",
        "ratings",
        ["program", "value"],
        sqlite_where=sa.text("matches >= 5 AND NOT hidden"),
        postgresql_where=sa.text("matches >= 5 AND NOT hidden"),
    )
    op.create_table(
        "replay_mentions",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["place"], ["replays.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "place"),
    )
    op.create_index("ix_replay_mentions_place", "replay_mentions", ["place"])
    op.create_table(
        "results",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("replay", sa.Text(), nullable=True),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("species", sa.Integer(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("ground", sa.Integer(), nullable=False),
        sa.Column("area", sa.Integer(), nullable=False),
        sa.Column("placements", sa.Integer(), nullable=False),
        sa.Column("left", sa.Boolean(), nullable=False),
        sa.Column("rating_change", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["replay"], ["replays.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("player", "number"),
    )
    op.create_index("ix_results_replay", "results", ["replay"])
    op.create_table(
        "rooms",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=True),
        sa.Column("lease", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("generation", sa.BigInteger(), nullable=False),
        sa.Column("listing", sa.Text(), nullable=True),
        sa.Column("empty", sa.Boolean(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=True),
        sa.Column("header", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["owner"], ["nodes.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "empty_rooms",
        "rooms",
        ["used_at"],
        sqlite_where=sa.text("empty"),
        postgresql_where=sa.text("empty"),
    )
    op.create_index("ix_rooms_used_at", "rooms", ["used_at"])
    op.create_index(
        "rooms_by_owner",
        "rooms",
        ["owner"],
        sqlite_where=sa.text("owner IS NOT NULL"),
        postgresql_where=sa.text("owner IS NOT NULL"),
    )
    op.create_table(
        "tickets",
        sa.Column("token_digest", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("sealed_secret", sa.Text(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("until", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("token_digest"),
    )
    op.create_index("ix_tickets_player", "tickets", ["player"])
    op.create_index("ix_tickets_until", "tickets", ["until"])
    op.create_table(
        "checkpoints",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("room"),
    )
    op.create_table(
        "handouts",
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["puzzle"], ["puzzles.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("class_id", "puzzle"),
    )
    op.create_index("ix_handouts_puzzle", "handouts", ["puzzle"])
    op.create_table(
        "journal",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("entry", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("room", "seq"),
    )
    op.create_table(
        "player_tries",
        sa.Column("solver", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("stars", sa.Integer(), nullable=False),
        sa.Column("cost", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=True),
        sa.Column("placements", sa.JSON(), nullable=False),
        sa.Column("attempt_ids", sa.JSON(), nullable=False),
        sa.Column("earlier", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["puzzle"], ["puzzles.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["solver"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("solver", "puzzle"),
    )
    op.create_index("player_tries_by_score", "player_tries", ["puzzle", "score"])
    op.create_table(
        "pupils",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_pupils_class_id", "pupils", ["class_id"])
    op.create_index("ix_pupils_player", "pupils", ["player"])
    op.create_table(
        "removals",
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("class_id", "player"),
    )
    op.create_index("ix_removals_player", "removals", ["player"])
    op.create_table(
        "room_mentions",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["place"], ["rooms.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "place"),
    )
    op.create_index("ix_room_mentions_place", "room_mentions", ["place"])
    op.create_table(
        "visits",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("visited_at", sa.Double(), nullable=False),
        sa.Column("sealed_host_token", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "room"),
    )
    op.create_index("ix_visits_room", "visits", ["room"])
    op.create_table(
        "passes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("pupil", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["pupil"], ["pupils.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("code"),
    )
    op.create_index("ix_passes_player", "passes", ["player"])
    op.create_index("ix_passes_pupil", "passes", ["pupil"])
    op.create_table(
        "pupil_boards",
        sa.Column("pupil", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("placements", sa.JSON(), nullable=True),
        sa.Column("edited_at", sa.Double(), nullable=True),
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["pupil"], ["pupils.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["puzzle"], ["puzzles.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pupil", "puzzle"),
    )
    op.create_index("ix_pupil_boards_puzzle", "pupil_boards", ["puzzle"])
    op.create_table(
        "pupil_tries",
        sa.Column("solver", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("stars", sa.Integer(), nullable=False),
        sa.Column("cost", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=True),
        sa.Column("placements", sa.JSON(), nullable=False),
        sa.Column("attempt_ids", sa.JSON(), nullable=False),
        sa.Column("earlier", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["puzzle"], ["puzzles.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["solver"], ["pupils.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("solver", "puzzle"),
    )
    op.create_index("pupil_tries_by_score", "pupil_tries", ["puzzle", "score"])
    is_listed = sa.text("listing IS NOT NULL")
    op.create_index(
        "rooms_by_listing",
        "rooms",
        ["listing", sa.text("(owner IS NULL)"), sa.text("used_at DESC")],
        sqlite_where=is_listed,
        postgresql_where=is_listed,
    )
    sizes = sa.table("sizes", sa.column("name"), sa.column("size"))
    kinds = "rooms", "replays", "players", "puzzles", "classes", "maps"
    op.bulk_insert(sizes, [{"name": kind, "size": 0} for kind in kinds])
