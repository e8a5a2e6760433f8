# Put the settings in deploy/.env, as docs/hosting.md says, then: docker compose up --detach
name: narrator

x-narrator: &narrator
  build: {context: .., dockerfile: deploy/Dockerfile}
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://narrator:${POSTGRES_PASSWORD:?choose one, of letters and digits}@postgres/narrator
    REDIS_URL: redis://redis:6379/0
  volumes: [data:/data]
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

services:
  migrate:
    <<: *narrator
    command: narrator manage migrate --no-input
    restart: on-failure
    depends_on:
      postgres: {condition: service_healthy}
  web:
    <<: *narrator
    command: gunicorn narrator.wsgi --bind 0.0.0.0:8000 --workers 3 --no-control-socket
    ports: ["127.0.0.1:8000:8000"]
  worker:
    <<: *narrator
    command: narrator worker
    stop_grace_period: 1m  # for a mail that is on its way
  beat:
    <<: *narrator
    command: narrator beat
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: narrator
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username narrator
      interval: 5s
      retries: 20
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  data:
  database:
