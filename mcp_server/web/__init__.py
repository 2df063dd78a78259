"""The HTTP server: trace pages, sign-in, and the MCP endpoint."""
