# One bot on SQLite:             docker compose up -d
# Two processes on PostgreSQL:   docker compose --profile fleet up -d --scale ttt=0
# With the web board and TLS:    docker compose --profile web up -d
# docs/hosting.md, docs/scaling.md and docs/web.md explain these, and the variables below, which come from .env.

x-bot: &bot
  image: ${TTT_IMAGE:-}
  build:
    context: .
    args:
      FEATURES: ${TTT_FEATURES-matrix}
  env_file: .env
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

x-shard: &shard
  <<: *bot
  profiles: [fleet]
  depends_on:
    postgres: { condition: service_healthy }

services:
  ttt:
    <<: *bot
    # A fleet sets this to 0, so that no command starts a second bot on its token.
    deploy: { replicas: "${TTT_REPLICAS:-1}" }
    environment:
      TTT_DATA_DIR: /data
      TTT_HTTP_ADDR: 0.0.0.0:8080
    volumes: ["data:/data"]

  # This gets a certificate for TTT_WEB_URL, and passes its requests on.
  caddy:
    image: caddy:2
    profiles: [web]
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${TTT_WEB_URL:-}", --to, "ttt:8777"]
    ports: ["80:80", "443:443"]
    volumes: ["caddy:/data"]

  shard-0:
    <<: *shard
    environment: &fleet
      DISCORD_SHARDS: 0/2
      # This network is Compose's own, and its PostgreSQL has no certificate.
      DATABASE_URL: postgres://ttt@postgres/ttt?sslmode=disable
      # Outside the address, a password needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      TTT_DATA_DIR: /data
      TTT_HTTP_ADDR: 0.0.0.0:8080
    # For the Matrix keys.
    volumes: ["data:/data"]

  shard-1:
    <<: *shard
    environment:
      <<: *fleet
      DISCORD_SHARDS: 1/2
      # A Matrix account takes one process, which is shard-0.
      MATRIX_HOMESERVER: ""
      MATRIX_USER: ""
      MATRIX_PASSWORD: ""
      MATRIX_PASSWORD_FILE: ""
      MATRIX_ACCESS_TOKEN: ""
      MATRIX_ACCESS_TOKEN_FILE: ""

  postgres:
    image: postgres:17-bookworm
    profiles: [fleet]
    restart: unless-stopped
    environment:
      POSTGRES_USER: ttt
      # PostgreSQL refuses to start while this is empty.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ttt]
      interval: 5s
      retries: 12

volumes:
  caddy:
  data:
  postgres:
