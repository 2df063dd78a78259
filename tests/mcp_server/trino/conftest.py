from contextlib import ExitStack

import pytest

from bot.settings import Settings
from catalog.sources.trino.register import register
from mcp_server.desk import Desk
from tests.trino_server import TrinoServer

SCHEMA = """
CREATE SCHEMA lake.city;
CREATE TABLE lake.city.fines (
    id bigint, ward integer COMMENT 'Council ward', kind varchar COMMENT 'Kind of violation',
    amount decimal(10, 2) COMMENT 'Penalty assessed.
Before any appeal.', paid boolean, issued date, seen timestamp(3), speed double
) COMMENT 'Parking and traffic tickets';
INSERT INTO lake.city.fines VALUES
    (1, 1, 'Meter', 25.50, true, DATE '2023-01-31', TIMESTAMP '2023-01-31 08:30:00', NULL),
    (2, 1, 'Speeding', 100.00, false, DATE '2023-06-01', TIMESTAMP '2023-06-01 23:59:59', 41.25),
    (3, 2, 'Speeding', 150.25, true, DATE '2024-02-29', TIMESTAMP '2024-02-29 00:00:00', 55.5),
    (4, 2, 'Meter', 25.50, NULL, DATE '2024-03-15', NULL, NULL),
    (5, 2, ' O''Hare \\ café ', 0.01, false, DATE '2024-12-31', NULL, -7.75),
    (6, 3, NULL, NULL, NULL, NULL, NULL, NULL),
    (7, 9, 'Meter', 30.00, true, DATE '2024-07-04', TIMESTAMP '2024-07-04 12:00:00', 12);
CREATE TABLE lake.city.wards AS SELECT * FROM (
    VALUES (1, 'North', 3000), (2, 'South', 7000), (3, 'East', 1100), (4, 'West', 0)
) t (ward, name, people);
CREATE TABLE lake.city."odd types" AS SELECT
    9007199254740993 AS big, DECIMAL '12345678901234567890.12345' AS exact, REAL '0.1' AS single,
    CAST('ab' AS char(5)) AS padded, UUID '12151fd2-7586-11e9-8f9e-2a86e4085a59' AS "the ""key",
    TIMESTAMP '2023-12-31 22:00:00 America/New_York' AS zoned, nan() AS nothing, ARRAY[1] AS tags;
CREATE SCHEMA lake.secret;
CREATE TABLE lake.secret.pay AS SELECT 1 AS salary
"""


@pytest.fixture(scope="session")
def trino(program, tmp_path_factory):
    with TrinoServer(program("trino-server"), tmp_path_factory.mktemp("trino")) as server:
        for statement in SCHEMA.split(";"):
            server.sql(statement)
        yield server


@pytest.fixture
def desk_with(trino, home):
    """A desk on the sample and on lake.city as `city`, with any other settings."""
    with ExitStack() as stack:

        def desk_with(**settings):
            register(Settings(home=home, trino_url=trino.url), "lake.city", "city", "City Hall")
            given = {"home": home, "trino_url": trino.url, "sql_seconds": 120} | settings
            return stack.enter_context(Desk(Settings(**given)))

        yield desk_with


@pytest.fixture
def desk(desk_with):
    return desk_with()
