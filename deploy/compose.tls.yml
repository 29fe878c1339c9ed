# Publishes the ports that Caddy needs for automatic TLS. docs/hosting.md has the command.

services:
  caddy:
    ports:
      - "80:80"
      - "443:443"
