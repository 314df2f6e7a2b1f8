# Both images must be of one Debian release, so that the binary finds the C library it was built for.
ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
# With FEATURES empty, the image leaves Matrix out, and takes much less to build.
ARG FEATURES=matrix
WORKDIR /src
COPY . .
# The cache keeps the compiled dependencies for the next build. Cargo tells changed sources by their
# times, which COPY keeps, so without the touch an older checkout would get the cached program.
RUN --mount=type=cache,id=ttt-bot-target,target=/src/target,sharing=locked \
    touch src/lib.rs \
    && cargo build --profile dist --locked --features "$FEATURES" --bin ttt \
    && cp target/dist/ttt /ttt

# Certificate roots and SQLite are built into the binary, so this needs no packages.
FROM ${RUNTIME_IMAGE}
RUN groupadd --gid 10001 ttt \
    && useradd --uid 10001 --gid ttt --no-create-home --shell /usr/sbin/nologin ttt \
    && install -d -o ttt -g ttt /data
COPY --from=build /ttt /usr/local/bin/ttt
USER 10001:10001
ENV TTT_DATA_DIR=/data TTT_HTTP_ADDR=0.0.0.0:8080 TTT_WEB_ADDR=0.0.0.0:8777
VOLUME /data
EXPOSE 8080 8777
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s --retries=3 CMD ["ttt", "health"]
ENTRYPOINT ["ttt"]
CMD ["serve"]
