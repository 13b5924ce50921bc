# `docker compose up` serves the game on port 2567, and `--scale game=4` adds processes. See docs/hosting.md.
services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      - "${PUBLISH:-2567}:8080"
    environment:
      LISTEN: "8080"
      DNS_SERVER: 127.0.0.11 # Docker's own, which answers "game" with every container of that service
      GAME_PORT: "2567"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/game.conf.template:/etc/nginx/templates/default.conf.template:ro
    ulimits:
      nofile: 65536
    depends_on:
      game:
        condition: service_healthy

  game:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    environment:
      REDIS_URL: redis://redis:6379
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-1}
      MAX_ROOMS: ${MAX_ROOMS:-}
      # For a Prometheus on this network. nginx does not pass it on.
      METRICS_HOST: 0.0.0.0
      METRICS_PORT: "9464"
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # A command is acknowledged only once it is on the disk.
    command: [redis-server, --appendonly, "yes", --appendfsync, always]
    volumes:
      - saves:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 60

volumes:
  saves:
