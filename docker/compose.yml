# VERIFOLD_TOKEN=$(openssl rand -hex 32) docker compose -f docker/compose.yml up --scale worker=4
name: verifold

x-verifold: &verifold
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 2m
  depends_on:
    valkey:
      condition: service_healthy

services:
  server:
    <<: *verifold
    command: [serve, --host, 0.0.0.0, --queue, "valkey://valkey"]
    environment:
      VERIFOLD_TOKEN: ${VERIFOLD_TOKEN:?set VERIFOLD_TOKEN to a long random secret}
    ports: ["127.0.0.1:8080:8080"]
    networks: [default, queue]
    volumes: ["store:/var/lib/verifold"]
    tmpfs: [/tmp]
    healthcheck:
      test: [CMD, verifold-healthcheck]

  worker:
    <<: *verifold
    command: [worker, --queue, "valkey://valkey"]
    networks: [queue]

  # It needs no persistence: the server sends again whatever the broker loses.
  valkey:
    image: valkey/valkey:9
    command: [valkey-server, --save, ""]
    restart: unless-stopped
    networks: [queue]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 2s

networks:
  # Whoever can write to the broker can forge verdicts, so nothing outside can reach it.
  queue:
    internal: true

volumes:
  store:
