"""No figure without a passed check."""
