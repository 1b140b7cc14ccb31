# One node, on SQLite:  docker compose -f deploy/compose.yaml up --build --detach
name: arcade

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "${ARCADE_PORT:-8080}:8080"
    environment:
      ARCADE_PUBLIC_URL: ${ARCADE_PUBLIC_URL:-}
      ARCADE_PASSWORD: ${ARCADE_PASSWORD:-}
      ARCADE_METRICS_FROM: ${ARCADE_METRICS_FROM:-}
      # Races are not waited for: they pause, and the next process goes on with them.
      ARCADE_DRAIN_SECONDS: "0"
    # The drain time, plus 10 s for the server to save its rooms and close.
    stop_grace_period: 10s
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    # For SQLite's temporary files.
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
