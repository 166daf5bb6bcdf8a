"""How a board's state reaches another: the keys, the invitation, the packet's bytes and a mailer's file boxes."""
