"""How a caller reaches us: drop files, stdio, sockets, telnet, RLogin and SSH. Knows no screens."""
