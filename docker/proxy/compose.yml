# Two servers behind Velocity, on one PostgreSQL:
#   export FORWARDING_SECRET=$(openssl rand -hex 24) PUBLIC_HOST=play.example.org
#   export DATABASE_PASSWORD=$(openssl rand -hex 24)  # Keep it: the database has it from then on.
#   docker compose -f docker/proxy/compose.yml up -d
x-server: &server
  build:
    context: ../..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  # How long running matches get to end when a server is stopped.
  stop_grace_period: 30m
  # Compose stops in reverse order, and these two must outlast the matches.
  depends_on:
    proxy: {condition: service_started}
    database: {condition: service_healthy}
  # For `docker attach`, which gives the console.
  stdin_open: true
  tty: true

x-environment: &environment
  VELOCITY_FORWARDING: "true"
  VELOCITY_SECRET: ${FORWARDING_SECRET:?set it to a long random text}
  DATABASE_URL: postgresql://rampart:${DATABASE_PASSWORD:?set it to random letters and digits}@database/rampart
  DRAIN_ON_SIGTERM: "true"
  OPS: ${OPS:-}

services:
  proxy:
    image: itzg/mc-proxy
    environment:
      TYPE: VELOCITY
      VELOCITY_FORWARDING_SECRET: ${FORWARDING_SECRET:?set it to a long random text}
    ports:
      - "25565:25565"
    volumes:
      - ./velocity.toml:/config/velocity.toml:ro
      - proxy:/server
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: rampart
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it to random letters and digits}
    healthcheck:
      # While the image makes its database, that answers on a socket but not over TCP.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rampart]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

  # The proxy's port serves no HTTP, so players download the resource pack from each server's own.
  # Publishing that is safe: a login that does not come through the proxy is refused.
  one:
    <<: *server
    environment:
      <<: *environment
      NETWORK_NAME: one
      PACK_ADDRESS: ${PUBLIC_HOST:?set it to the name that players use}:25566
    ports:
      - "25566:25565"
    volumes:
      - one:/data

  two:
    <<: *server
    environment:
      <<: *environment
      NETWORK_NAME: two
      PACK_ADDRESS: ${PUBLIC_HOST:?set it to the name that players use}:25567
    ports:
      - "25567:25565"
    volumes:
      - two:/data

volumes:
  proxy:
  database:
  one:
  two:
