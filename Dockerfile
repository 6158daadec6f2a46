FROM python:3.11-slim AS build
COPY . /source
# The build fetches its own Node for the browser client.
RUN python -m venv /opt/holecard \
    && /opt/holecard/bin/pip install --no-cache-dir --constraint /source/deploy/requirements.txt /source

FROM python:3.11-slim
COPY --from=build /opt/holecard /opt/holecard
RUN useradd --uid 10001 holecard && install -d -o holecard /data
USER 10001
ENV PATH=/opt/holecard/bin:$PATH HOLECARD_STORE=/data/tables.sqlite3
EXPOSE 8021
HEALTHCHECK --interval=5s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % (os.getenv('HOLECARD_PORT') or 8021))"]
ENTRYPOINT ["holecard"]
CMD ["serve"]
