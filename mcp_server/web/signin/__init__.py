"""Who is behind a request: sign-in for browsers, OAuth for MCP clients, and membership."""
