format: 1
handoff: {after_failures: 0}
