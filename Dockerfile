# Both images must be of one Debian release, so that the binary finds the C library it was built for.
ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --features matrix --bin ttt

# Certificate roots and SQLite are built into the binary, so this needs no packages.
FROM ${RUNTIME_IMAGE}
RUN groupadd --gid 10001 ttt \
    && useradd --uid 10001 --gid ttt --no-create-home --shell /usr/sbin/nologin ttt \
    && install -d -o ttt -g ttt /data
COPY --from=build /src/target/release/ttt /usr/local/bin/ttt
USER 10001:10001
ENV TTT_DATA_DIR=/data TTT_HTTP_ADDR=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s --retries=3 CMD ["ttt", "health"]
ENTRYPOINT ["ttt"]
CMD ["serve"]
