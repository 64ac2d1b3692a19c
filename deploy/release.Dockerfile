# The image of a release: the static server from its archives, and nothing else. scripts/image prepares its context.
FROM scratch
ARG TARGETARCH
COPY ca-certificates.crt /etc/ssl/certs/
COPY $TARGETARCH/parlor-server /usr/local/bin/
COPY $TARGETARCH/licences /usr/share/doc/parlor/
COPY --chown=10001:10001 empty /data
USER 10001:10001
# With no /tmp, SQLite keeps its temporary files in the working folder.
WORKDIR /data
ENV PARLOR_DATA=/data
VOLUME /data
EXPOSE 80 443 7420
ENTRYPOINT ["/usr/local/bin/parlor-server"]
