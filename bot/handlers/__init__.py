"""The messages that code answers by itself: help, buttons, files, drafts and doubts."""
