import resource

from mcp_server.web import health


async def readiness(database):
    [_, ready] = health.routes(database)
    return (await ready.endpoint(None)).status_code


async def test_a_server_that_can_store_nothing_is_not_ready(database):
    assert await readiness(database) == 200
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    if database.engine.dialect.name == "sqlite":
        resource.setrlimit(resource.RLIMIT_FSIZE, (health.ROOM // 2, limits[1]))
    else:  # as hosted databases do when they fill
        with database.begin() as connection:
            connection.exec_driver_sql("set default_transaction_read_only = on")
    try:
        status = await readiness(database)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert status == 503
