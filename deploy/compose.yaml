# One container, with its state in SQLite on a volume. See docs/deploy.md.
name: factdesk

services:
  factdesk:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: factdesk.env
    ports:
      - 127.0.0.1:8765:8765 # for the proxy that gives it https
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 45s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

volumes:
  data:
