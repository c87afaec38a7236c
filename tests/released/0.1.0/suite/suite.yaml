# yaml-language-server: $schema=schemas/suite.schema.json
# Paths are relative to this file.
format_version: 1
name: starter
households: [sam_example]
tasks: [tasks]
