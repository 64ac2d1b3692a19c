FROM node:22-bookworm-slim AS node

FROM rust:1-bookworm AS build
# The server's build bundles the browser app, with Node and npm.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /parlor
COPY . .
RUN cargo build --release --locked --package parlor-server

FROM debian:bookworm-slim
# For push services and certificate authorities.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
RUN useradd --uid 10001 parlor && install --directory --owner parlor --mode 700 /data
COPY --from=build /parlor/target/release/parlor-server /usr/local/bin/
USER 10001
ENV PARLOR_DATA=/data
VOLUME /data
EXPOSE 80 443 7420
ENTRYPOINT ["parlor-server"]
