# One node on SQLite, at port 8000:        docker compose up
# Three nodes on Redis, at port 8080:      docker compose --profile cluster up caddy

x-server: &server
  build: .
  restart: unless-stopped
  ulimits:
    nofile: 65536 # each viewer is an open socket

x-node: &node
  <<: *server
  profiles: [cluster]
  environment:
    MULTILIFE_REDIS: redis://redis:6379
    MULTILIFE_TRUSTED_PROXIES: "*" # only Caddy can reach a node: none publishes a port
  depends_on:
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
    ports:
      - "8080:8080"
    ulimits:
      nofile: 262144
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on: [node1, node2, node3]

volumes:
  data:
  redis:
  caddy:
