# A live install on one machine. From the project's root, with .env filled in:
#   docker compose --env-file .env -f docker/compose.yml up --build -d
name: followthrough

x-settings: &settings
  DATABASE_URL: postgres://followthrough:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/followthrough
  HOST: 0.0.0.0
  PORT: 3000
  JOURNAL_DIR: /app/.journal

x-product: &product
  build:
    context: ..
    dockerfile: docker/Dockerfile
  env_file: ../.env
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  # Longer than SHUTDOWN_DELAY_MS and SHUTDOWN_TIMEOUT_MS together.
  stop_grace_period: 70s
  read_only: true
  volumes:
    - journal:/app/.journal
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging:
    driver: local

services:
  web:
    <<: *product
    environment:
      <<: *settings
      ROLE: web
    ports:
      # For the proxy on this machine that ends TLS.
      - 127.0.0.1:${PORT:-3000}:3000

  worker:
    <<: *product
    environment:
      <<: *settings
      ROLE: worker

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: followthrough
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    restart: unless-stopped
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U followthrough
      interval: 2s
      retries: 30

volumes:
  database:
  # Erasures and opt-outs. Keep it as it is when you restore the database.
  journal:
