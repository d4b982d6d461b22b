FROM python:3.11-slim

WORKDIR /app
COPY requirements/run.txt .
RUN pip install --no-cache-dir --no-deps -r run.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home balcao \
    && install -d -o balcao -m 700 /data /cache

USER balcao
ENV BALCAO_DATA_DIR=/data BALCAO_CACHE_DIR=/cache PYTHONUNBUFFERED=1
VOLUME /data /cache
EXPOSE 8000
ENTRYPOINT ["balcao"]
CMD ["serve", "--host", "0.0.0.0"]
