# Put DISCORD_TOKEN=… into a file named .env, or mount a configuration. Then: docker compose up -d
services:
  dicebot:
    build: .
    restart: unless-stopped
    environment:
      - DISCORD_TOKEN
      - DICEBOT_DATABASE=${DICEBOT_DATABASE:-/data/dicebot.db}
      - DICEBOT_SETTINGS
      - RUST_LOG
      # The mark of an unsaved roll must outlast a restart, which /tmp does not.
      - TMPDIR=/data
    volumes:
      - data:/data
      # User 10001 must be able to read it.
      # - ./dicebot.toml:/data/dicebot.toml:ro
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

  # This starts only with COMPOSE_PROFILES=postgres. docs/hosting.md has the lines for .env.
  postgres:
    profiles: [postgres]
    image: postgres:15
    restart: unless-stopped
    environment:
      - POSTGRES_USER=dicebot
      - POSTGRES_PASSWORD
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dicebot]
      interval: 5s
    logging:
      driver: local

volumes:
  data:
  postgres:
