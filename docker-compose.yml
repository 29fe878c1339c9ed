# One node on SQLite, at port 8000:        docker compose up
# Three on PostgreSQL, at port 8080:       docker compose --profile cluster up caddy

# Each is passed on from your shell, or from a .env file beside this one, if it is set there.
x-settings: &settings
  MULTILIFE_DATABASE:
  MULTILIFE_REDIS:
  MULTILIFE_KEEP_DAYS:
  MULTILIFE_KEEP_PLAYER_DAYS:
  MULTILIFE_BACKUPS:
  MULTILIFE_PASSPHRASE:
  MULTILIFE_PUBLIC_URL:
  MULTILIFE_TRUSTED_PROXIES:
  MULTILIFE_ALLOWED_ORIGINS:
  MULTILIFE_METRICS_TOKEN:
  MULTILIFE_CONNECTIONS_PER_ADDRESS:
  MULTILIFE_ROOMS_PER_MINUTE:
  MULTILIFE_PLAYERS_PER_MINUTE:
  MULTILIFE_MAX_CONNECTIONS:
  MULTILIFE_MAX_LOAD:
  MULTILIFE_MAX_ROOMS:
  MULTILIFE_MAX_REPLAYS:
  MULTILIFE_MAX_PLAYERS:
  MULTILIFE_MAX_PUZZLES:
  MULTILIFE_MAX_CELLS:
  MULTILIFE_COMMANDS_PER_SECOND:
  MULTILIFE_MESSAGE_BYTES:
  MULTILIFE_UPLOAD_BYTES:
  MULTILIFE_NAME_LENGTH:
  MULTILIFE_STALL_SECONDS:
  MULTILIFE_LEADERBOARD:
  MULTILIFE_PLAY_GENERATIONS:
  MULTILIFE_PLAY_TICK_MS:

x-server: &server
  build: .
  environment: *settings
  restart: unless-stopped
  ulimits:
    nofile: 65536 # each viewer is an open socket

x-node: &node
  <<: *server
  profiles: [cluster]
  environment:
    <<: *settings
    MULTILIFE_DATABASE: postgresql://multilife:${POSTGRES_PASSWORD:-multilife}@postgres/multilife
    MULTILIFE_REDIS: redis://redis:6379
    MULTILIFE_TRUSTED_PROXIES: "*" # only Caddy can reach a node: none publishes a port
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  multilife:
    <<: *server
    ports:
      - "8000:8000"
    volumes:
      - data:/data

  node1: *node
  node2: *node
  node3: *node

  postgres:
    profiles: [cluster]
    image: postgres:17
    restart: unless-stopped
    environment: # it publishes no port, so only the nodes can reach it
      POSTGRES_USER: multilife
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-multilife}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username multilife
      interval: 2s
      start_period: 60s

  redis:
    profiles: [cluster]
    image: redis:7
    command: redis-server /etc/redis.conf --protected-mode no # it publishes no port either
    restart: unless-stopped
    volumes:
      - ./deploy/redis.conf:/etc/redis.conf:ro
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 2s

  caddy:
    profiles: [cluster]
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE: ${SITE:-:8080}
    ports:
      - "8080:8080"
    ulimits:
      nofile: 262144
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on: [node1, node2, node3]

# On a network with IPv4 alone, Docker relays IPv6 visitors through its own proxy. They would all
# have its address, and share one address's limits. Set IPV6=false if the system has no IPv6.
networks:
  default:
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        - subnet: fd6c:1fe3:b323::/64 # private. Before version 27, Docker cannot pick one.

volumes:
  data:
  postgres:
  redis:
  caddy:
