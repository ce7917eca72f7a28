"""Reviews, signed reports and blinded readings."""

import sqlalchemy as sa
from alembic import op

from coregrade.records.migrations.triggers import forbid

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "readings",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("reader_id", sa.Text(), nullable=False),
        sa.Column("document", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(["session_id"], ["sessions.id"], name="fk_readings_session_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_readings"),
        sa.UniqueConstraint("session_id", "reader_id", name="uq_readings_session_id_reader_id"),
    )
    op.create_table(
        "reports",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("signer_id", sa.Text(), nullable=False),
        sa.Column("document", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("corrections", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("ai_group", sa.Integer(), nullable=True),
        sa.Column("signed_group", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["session_id"], ["sessions.id"], name="fk_reports_session_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_reports"),
        sa.UniqueConstraint("session_id", "version", name="uq_reports_session_id_version"),
    )
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("draft", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("amendment_reason", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["session_id"], ["sessions.id"], name="fk_reviews_session_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_reviews"),
        sa.UniqueConstraint("session_id", name="uq_reviews_session_id"),
    )
    op.add_column("sessions", sa.Column("blinded", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("sessions", sa.Column("review_state", sa.Text(), server_default="unread", nullable=False))
    op.add_column("sessions", sa.Column("signed_slides", sa.Text(), nullable=True))
    op.add_column("sessions", sa.Column("signed_grade_group", sa.Integer(), nullable=True))
    op.add_column("sessions", sa.Column("has_late_slide", sa.Boolean(), server_default=sa.false(), nullable=False))
    forbid("reports", "UPDATE")
    forbid("readings", "UPDATE")
