# Untested: this file has never been built, for want of a Docker engine. See docs/operations.md.
FROM python:3.13-slim

# The bot to serve: a folder within the build context.
ARG BOT=src/offscript/templates/shop

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt /source

RUN useradd --create-home --uid 1000 offscript && install -d -o offscript -g offscript /bot /data
COPY --chown=offscript:offscript ${BOT} /bot
USER 1000

# This fetches the encoder and trains the bot, so that a container needs no network to start.
RUN offscript train /bot
ENV HF_HUB_OFFLINE=1 OFFSCRIPT_DB=sqlite:////data/bot.db

VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["offscript", "serve", "/bot", "--host", "0.0.0.0"]
