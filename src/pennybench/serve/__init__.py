"""What Pennybench serves: the capture page, and tools over HTTP and MCP."""
