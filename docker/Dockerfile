# The server and its site. From the repository's root:  docker build -f docker/Dockerfile -t arcade .
# Add --platform linux/arm64 or linux/amd64 to build for the other architecture.

# Any Debian 12 image works. The last stage installs libraries by their Debian 12 package names.
ARG BASE=debian:12-slim

# This stage runs on the builder's own architecture, since an emulated compiler is far too slow.
FROM --platform=${BUILDPLATFORM} ${BASE} AS build
ARG TARGETARCH
WORKDIR /src
# Copied before the sources, so that changing a source does not install the packages again.
COPY scripts/lib scripts/lib
RUN bash -c '. scripts/lib/common.sh && . scripts/lib/packages.sh && install_packages web && install_server_packages "$TARGETARCH"'
COPY . .
ARG ARCADE_JOBS
RUN scripts/build --server-only --arch "$TARGETARCH" \
 && cmake --install build/server-* --strip --prefix /out

FROM ${BASE}
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      ca-certificates libboost-url1.81.0 libprometheus-cpp-core1.0 libsoci-postgresql4.0 \
      libsoci-sqlite3-4.0 libicu72 libspdlog1.10 libqrcodegencpp1 libssl3 libutf8proc2 openssl \
 && apt-get clean && rm -rf /var/lib/apt/lists/* \
 && groupadd --gid 10001 arcade \
 && useradd --uid 10001 --gid arcade --no-create-home --shell /usr/sbin/nologin arcade \
 && install -d -o arcade -g arcade /data
COPY --from=build /out /usr/local
COPY docker/healthcheck /usr/local/bin/arcade-healthcheck

# A numeric user lets an orchestrator verify that it is not root.
USER 10001:10001
# Fails the build if a library is missing above.
RUN ["/usr/local/bin/arcade-server", "--version"]

ENV ARCADE_HOST=0.0.0.0 ARCADE_PORT=8080 ARCADE_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=5s CMD ["/usr/local/bin/arcade-healthcheck"]
ENTRYPOINT ["/usr/local/bin/arcade-server"]
