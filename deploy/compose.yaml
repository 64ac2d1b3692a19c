# Parlor with HTTPS from Let's Encrypt: PARLOR_DOMAIN=games.example.org docker compose up --detach
services:
  parlor:
    build: ..
    environment:
      PARLOR_DOMAIN: ${PARLOR_DOMAIN:?name the server, as in PARLOR_DOMAIN=games.example.org}
    ports:
      - "80:80"
      - "443:443"
    # The games and the certificate.
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
