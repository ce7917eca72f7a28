FROM node:22-bookworm-slim AS pages
COPY web /source/web
RUN cd /source/web && npm ci && npm run build

FROM python:3.11-slim-bookworm AS packages
ARG EXTRAS=""
COPY . /source
COPY --from=pages /source/src/coregrade/api/static /source/src/coregrade/api/static
RUN python -m venv /opt/coregrade \
    && /opt/coregrade/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source${EXTRAS:+[$EXTRAS]}"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home coregrade && install -d -o coregrade -m 700 /data
COPY --from=packages /opt/coregrade /opt/coregrade
ENV PATH=/opt/coregrade/bin:$PATH COREGRADE_DATA=/data
USER coregrade
VOLUME /data
ENTRYPOINT ["coregrade"]
CMD ["serve"]
