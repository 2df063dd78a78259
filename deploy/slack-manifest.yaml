# Paste at https://api.slack.com/apps: Create New App, From a manifest. See docs/chat.md.
display_information:
  name: Factdesk
  description: Figures that a newsroom can print, with their sources and a trace to audit
  background_color: "#1d3557"
features:
  agent_view:
    agent_description: >-
      Ask about the newsroom's data sets. Factdesk asks back when a question is ambiguous, then
      answers with figures, a chart, its sources and a trace that an editor can audit.
  app_home:
    home_tab_enabled: false
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Factdesk
    always_online: true
  shortcuts:
    - name: Check the figures
      type: message
      callback_id: check_figures
      description: Checks this message's figures against the data
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - assistant:write
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - files:write
      - groups:history
      - groups:read
      - im:history
      - im:read
      - mpim:history
      - mpim:read
      - users:read
      - users:read.email
settings:
  event_subscriptions:
    bot_events:
      - agent_session_stopped
      - app_home_opened
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - message.mpim
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
