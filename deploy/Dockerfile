# From the project's root:  docker build -f deploy/Dockerfile -t factdesk .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY catalog catalog
COPY mcp_server mcp_server
RUN python -m venv /opt/factdesk \
 && /opt/factdesk/bin/pip install --no-cache-dir -c constraints.txt ".[postgres,python,teams,telemetry]"

FROM python:3.11-slim
RUN apt-get update \
 && apt-get install --yes --no-install-recommends bubblewrap libseccomp2 \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --user-group --home-dir /data factdesk \
 && install -d -o factdesk -g factdesk -m 700 /data
COPY --from=build /opt/factdesk /opt/factdesk
# HOME is on the volume, so that the search model is downloaded only once.
ENV PATH=/opt/factdesk/bin:$PATH HOME=/data FACTDESK_HOME=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8765
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8765/healthz')"]
ENTRYPOINT ["factdesk"]
CMD ["serve", "--host", "0.0.0.0"]
