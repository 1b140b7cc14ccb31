# A public host: Caddy for TLS, two nodes, and PostgreSQL. docs/hosts/deploying.md has the steps.
name: arcade-public

x-settings: &settings
  ARCADE_DATABASE: postgresql://arcade@postgres/arcade
  PGPASSWORD: &database-password ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in deploy/public/.env}
  ARCADE_PUBLIC_URL: https://${ARCADE_DOMAIN:?Put an ARCADE_DOMAIN in deploy/public/.env}
  ARCADE_PASSWORD: ${ARCADE_PASSWORD:-}
  # Docker's networks are in these ranges. Trusting them is safe, as only Caddy publishes a port.
  ARCADE_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  # For a Prometheus on those networks. Caddy does not pass /metrics on.
  ARCADE_METRICS_FROM: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  # Races are not waited for: they pause, and the next process goes on with them.
  ARCADE_DRAIN_SECONDS: "0"

x-node: &node
  build:
    context: ../..
    dockerfile: docker/Dockerfile
  depends_on:
    postgres:
      condition: service_healthy
    # Makes Compose stop Caddy after the nodes, so that it still serves while they hand their rooms over.
    caddy:
      condition: service_started
  # The drain time, plus 10 s for the server to save its rooms and close.
  stop_grace_period: 10s
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  networks: [front, back]

services:
  node1:
    <<: *node
    environment:
      <<: *settings
      ARCADE_NODE_URL: https://${ARCADE_DOMAIN}/node/1
    # For runs that wait while PostgreSQL is away.
    volumes: ["node1:/data"]

  node2:
    <<: *node
    environment:
      <<: *settings
      ARCADE_NODE_URL: https://${ARCADE_DOMAIN}/node/2
    volumes: ["node2:/data"]

  caddy:
    image: caddy:2
    environment:
      ARCADE_DOMAIN: ${ARCADE_DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config]
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: [no-new-privileges:true]
    networks: [front]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: arcade
      POSTGRES_PASSWORD: *database-password
    # Check over TCP. While PostgreSQL first initialises, it answers on its Unix socket, but then
    # restarts.
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=arcade]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped
    security_opt: [no-new-privileges:true]
    networks: [back]

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  database:
  node1:
  node2:
