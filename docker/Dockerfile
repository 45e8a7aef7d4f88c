# From the root of the repository: docker build -f docker/Dockerfile -t rampart .
FROM debian:12-slim AS build
COPY . /src
RUN /src/scripts/package.sh

FROM debian:12-slim
COPY --from=build /src/build/package/*.deb /tmp/
RUN apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/*.deb \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
 && useradd --uid 1000 --user-group --home-dir /data --shell /usr/sbin/nologin rampart \
 && install -d -o rampart -g rampart /data
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 25565
HEALTHCHECK --interval=15s --timeout=5s CMD ["rampart", "--dir", "/data", "--ping"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["rampart", "--dir", "/data"]
