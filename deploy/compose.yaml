# Two replicas and a worker on PostgreSQL and S3, behind nginx. See docs/deployment.md.
name: balcao

x-balcao: &balcao
  # Each service gets a tag of its own, since builds that share one race for it.
  build: ..
  pull_policy: build
  restart: unless-stopped
  stop_grace_period: 60s
  volumes: [models:/cache]
  depends_on:
    postgres: {condition: service_healthy}
    bucket: {condition: service_completed_successfully}
  environment:
    BALCAO_DATABASE_URL: postgresql://balcao:${POSTGRES_PASSWORD:?}@postgres/balcao
    BALCAO_STORAGE_URL: s3://balcao
    # Clients cannot reach the S3 server, so direct uploads go through Balcão.
    BALCAO_PRESIGN_UPLOADS: "false"
    BALCAO_SECRET_KEY: ${BALCAO_SECRET_KEY:?}
    BALCAO_PUBLIC_URL: ${BALCAO_PUBLIC_URL:-http://localhost:8000}
    BALCAO_MODEL: ${BALCAO_MODEL:-builtin}
    BALCAO_MODEL_API_KEY: ${BALCAO_MODEL_API_KEY:-}
    BALCAO_MODEL_BASE_URL: ${BALCAO_MODEL_BASE_URL:-}
    AWS_ENDPOINT: http://s3:8333
    AWS_ALLOW_HTTP: "true"
    AWS_ACCESS_KEY_ID: balcao
    AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?}
    # Only the proxy can reach the replicas, and it overwrites X-Forwarded-For.
    FORWARDED_ALLOW_IPS: "*"

services:
  api1: *balcao
  api2: *balcao
  worker:
    <<: *balcao
    command: [worker]

  proxy:
    image: nginx:1.28-alpine
    restart: unless-stopped
    # nginx looks the replicas' addresses up only as it starts.
    depends_on:
      api1: {condition: service_started, restart: true}
      api2: {condition: service_started, restart: true}
    ports: ["127.0.0.1:8000:80"]
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: balcao
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=balcao]
      interval: 2s
      retries: 30

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: [server, -s3, -master.telemetry=false]
    environment:
      AWS_ACCESS_KEY_ID: balcao
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?}
    volumes: [files:/data]

  bucket:
    image: curlimages/curl:8.16.0
    depends_on: [s3]
    # A folder under /buckets is a bucket. The answer is 409 once it exists.
    command: [--silent, --retry, "60", --retry-connrefused, --retry-delay, "2", -X, POST, "http://s3:8888/buckets/balcao/"]

volumes:
  database:
  files:
  models:
