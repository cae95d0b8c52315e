# Untested: this file has never been run, for want of a Docker engine. See docs/operations.md.
services:
  db:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: offscript
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a long random word}
    volumes:
      - db:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that runs while a new database is set up answers on the socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=offscript]
      interval: 5s
      retries: 12

  server:
    build:
      context: .
      args:
        BOT: ${BOT:-src/offscript/templates/shop}
    command: [offscript, serve, /bot, --host, 0.0.0.0, --workers, "${WORKERS:-2}"]
    restart: unless-stopped
    init: true
    # Time to finish the requests in hand.
    stop_grace_period: 45s
    depends_on:
      db:
        condition: service_healthy
    ports:
      - 127.0.0.1:8000:8000
    environment:
      OFFSCRIPT_DB: postgresql://offscript@db/offscript
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      OFFSCRIPT_API_TOKEN: ${OFFSCRIPT_API_TOKEN:?set it to a long random word}
      OFFSCRIPT_OPERATOR_TOKEN: ${OFFSCRIPT_OPERATOR_TOKEN:-}
      OFFSCRIPT_WEBHOOK_SECRET: ${OFFSCRIPT_WEBHOOK_SECRET:-}
      OFFSCRIPT_TELEGRAM_TOKEN: ${OFFSCRIPT_TELEGRAM_TOKEN:-}
      OFFSCRIPT_PUBLIC_URL: ${OFFSCRIPT_PUBLIC_URL:-}

volumes:
  db:
