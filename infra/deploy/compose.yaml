# A proxy, a web server, three workers and PostgreSQL. Copy example.env to .env, and fill it in.
name: detent

x-detent: &detent
  image: detent
  pull_policy: never
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://detent:${POSTGRES_PASSWORD:?Set it in .env}@postgres/detent
    DETENT_SECRET: ${DETENT_SECRET:?Set it in .env}
    DETENT_URL: https://${DETENT_DOMAIN:?Set it in .env}
    DETENT_DRAIN_SECONDS: 60
    # No port is published, so only containers of this network can read them.
    DETENT_METRICS_HOST: 0.0.0.0
    DETENT_WEB_METRICS_PORT: 9464
    DETENT_WORKER_METRICS_PORT: 9465
  stop_grace_period: 70s
  cap_drop: [ALL]
  depends_on:
    postgres:
      condition: service_healthy

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DETENT_DOMAIN: ${DETENT_DOMAIN}
      DETENT_UPSTREAM: web:3000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  web:
    <<: *detent
    build:
      context: ../..
      dockerfile: infra/deploy/Dockerfile
    command: [web]
    security_opt: ["no-new-privileges:true"]
    volumes:
      - mirrors:/data/mirrors

  worker:
    <<: *detent
    command: [worker]
    deploy:
      replicas: 3
    # bubblewrap makes user namespaces and mounts /proc, and each of Docker's three defaults forbids a part of that.
    security_opt:
      - no-new-privileges:true
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
    volumes:
      - mirrors:/data/mirrors
      # With no name, each worker gets its own.
      - /checkouts

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: detent
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=detent]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  certificates:
  database:
  mirrors:
