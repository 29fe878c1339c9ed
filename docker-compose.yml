services:
  multilife:
    build: .
    ports:
      - "8000:8000"
    restart: unless-stopped
    ulimits:
      nofile: 65536 # each viewer is an open socket
