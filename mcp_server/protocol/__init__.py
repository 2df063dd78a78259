"""The MCP server: its tools, prompts and instructions as clients meet them."""
