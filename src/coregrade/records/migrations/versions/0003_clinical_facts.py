"""What a session's risk groups need."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("psa", sa.Double()))
    op.add_column("sessions", sa.Column("age", sa.Integer()))
    op.add_column("sessions", sa.Column("ct_stage", sa.Text()))
