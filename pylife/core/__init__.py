"""The words that every other part uses: errors, limits, numbers, tasks and boxes."""
