# docs/deployment.md gives the .env file that this needs. Nothing here has a default password.
name: coregrade

x-coregrade: &coregrade
  build: .
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  environment: &settings
    COREGRADE_DATABASE_URL: postgresql://coregrade:${POSTGRES_PASSWORD:?set it in .env}@postgres/coregrade
    COREGRADE_BROKER_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
    COREGRADE_SLIDE_ROOTS: /slides
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-worker: &worker
  <<: *coregrade
  command: [worker]
  stop_grace_period: 2m
  volumes:
    - data:/data
    - &slides ${SLIDES:?set it in .env to the folder of slides}:/slides:ro
  healthcheck:
    test: [CMD, coregrade, doctor, --here]
    interval: 2m
    timeout: 30s
    start_period: 1m

services:
  api:
    <<: *coregrade
    command: [serve, --host, 0.0.0.0]
    environment:
      <<: *settings
      COREGRADE_TLS_CERT: /tls/cert.pem
      COREGRADE_TLS_KEY: /tls/key.pem
      COREGRADE_PUBLIC_URL: ${PUBLIC_URL:-https://localhost:8750}
      COREGRADE_WATCH: ${WATCH:-}
      COREGRADE_WATCH_PATTERN: ${WATCH_PATTERN:-}
    ports: ["${LISTEN:-127.0.0.1:8750}:8750"]
    volumes:
      - data:/data
      - *slides
      - ${TLS:?set it in .env to the folder with cert.pem and key.pem}:/tls:ro
    healthcheck:
      # The certificate is for the public name, so it isn't checked from inside.
      test: [CMD, python, -c, "import httpx2; httpx2.get('https://127.0.0.1:8750/health', verify=False).raise_for_status()"]
      interval: 30s
      timeout: 10s
      start_period: 1m

  worker: *worker

  gpu-worker:
    <<: *worker
    profiles: [gpu]
    build:
      context: .
      args: { EXTRAS: torch }
    command: [worker, --device, cuda]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  postgres:
    image: postgres:17
    restart: unless-stopped
    user: postgres
    environment:
      POSTGRES_USER: coregrade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    # A failed statement's details can quote a patient's row.
    command: [postgres, -c, log_error_verbosity=terse]
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, coregrade]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7
    restart: unless-stopped
    user: redis
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    # It needs no volume, since workers rebuild the queue from the database.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

volumes:
  data:
  postgres:
