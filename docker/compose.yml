# One server: docker compose -f docker/compose.yml up -d
services:
  rampart:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: rampart
    ports:
      - "25565:25565"
    environment:
      MOTD: A Rampart server
      OPS: ${OPS:-}
    volumes:
      - data:/data
    # For `docker attach`, which gives the console.
    stdin_open: true
    tty: true
    restart: unless-stopped

volumes:
  data:
