# BJACK's settings, with their defaults. The game does not read this copy.
#
# To change one, run `bjack config`. It writes these into the game folder
# with every setting switched off, ready for you to edit.

# The rules at the solo table and in the daily shoe: brainex, reno, handheld,
# resort (six decks, with surrender), tourist (blackjack pays only 6 to 5), or
# the name of a file of your own in the game folder's rules/ folder.
profile: brainex

# A new player's chips, and everyone's at the start of a season.
starting_chips: 1000

# A player with fewer chips than this is topped up to it, once a day. It may
# not be more than starting_chips.
top_up_to: 200

# Warn a caller when this many minutes of the call's time are left.
time_warning_minutes: 3

# End a call after this many minutes without a key, with a warning first. 0 is
# never, which can leave a door running if the BBS does not end it.
idle_minutes: 5

# Whether the tables have the [C]oach key, which shows what each move is
# worth.
coach: true

# Whether callers may talk to each other at the shared tables.
talk: true

# Whether the house's own characters fill empty seats, set scores to beat in
# the daily shoe, stand on the ladder and fight duels.
regulars: true

# Whether callers may climb Upstairs, against the regulars and the owner.
# Without this line, the `regulars` setting above decides.
#upstairs: true

# Whether callers may challenge each other to duels, in Versus.
duels: true

# At a shared table, the seconds left for betting once the first bet is down.
# A caller who chooses the long clock in Options gets three times this and the
# next two.
bet_seconds: 15

# At a shared table, the seconds for each move while another caller is there.
turn_seconds: 20

# While a caller waits for a seat, one that places no bet for this many
# seconds is given up.
seat_seconds: 90

# The shared tables, nine at most. Your list replaces this one, so keep
# `tables:` together with every table that you want. Each has a name and a
# rules profile, and may have its own min_bet, max_bet, bet_step, regulars and
# look (front, reno or penthouse; otherwise they take those in turn).
tables:
  - {name: The Front Room, profile: brainex}
  - {name: The Reno Room, profile: reno}
  - {name: The Penthouse, profile: brainex, min_bet: 100, max_bet: 5000, bet_step: 50}

# How long a season lasts: weekly, monthly, quarterly, yearly or never. When
# it ends, its winners are recorded and everyone's chips start again.
season: monthly

# The rounds that give a rank on the rich list to a player who is not on the
# ladder.
season_min_rounds: 25

# How many days of rounds, ledger entries, finished shoes and news to keep.
keep_days: 90

# How many automatic daily backups to keep in the game folder's backups/. 0
# makes none.
daily_backups: 5

# bjack.log is started afresh at this size, and one older log is kept.
log_kilobytes: 1024

# Where to write the bulletins, which are score files for your BBS to show.
# Give a full path, or one inside the game folder; a dot is the folder itself.
# Put a path with a backslash or a # in single quotes: 'C:\bbs\text'.
bulletin_folder: .

# The knockout tournament. It is played to the rules of `profile`.
knockout:
  # How many of a player's knockouts in a day count on the ladder. Any more
  # are friendlies.
  entries_a_day: 3

  # How many seconds a caller who asks for company waits for other callers.
  wait_seconds: 60

  # The players in a knockout, 2 to 5. With fewer than 5, shorten `cuts` too.
  seats: 5

  # The hands in a knockout. There must be more than the last of `cuts`.
  hands: 15

  # The player with the fewest chips is out after each of these hands. Two
  # players must be left for the last hand.
  cuts: [6, 9, 12]

  # Each player's chips at the start, as so many times the least bet.
  stack_in_bets: 100

  # The largest bet, as a percentage of those starting chips.
  largest_bet_percent: 50

  # How many bets each player may hide from the others in one knockout.
  secret_bets: 1

  # Whether the last of each day's ranked knockouts is a special, with a twist
  # on these terms.
  special: true

  # Whether the house's characters fill empty seats in a knockout. Without
  # this line, the `regulars` setting above decides.
  #regulars: true

# These are for `bjack serve` alone. A door does not use them.
server:
  # The address to listen on, or several with commas. 127.0.0.1 takes calls
  # from this machine only. 0.0.0.0 takes them from anywhere by IPv4, and "::"
  # by IPv6 too.
  host: 127.0.0.1

  # The port for telnet. Here and below, 0 switches that protocol off.
  port: 2323

  # The port for SSH, such as 2222. It needs BJACK's `ssh` extra installed.
  ssh_port: 0

  # The port for RLogin, by which other boards send callers. See `boards`.
  rlogin_port: 0

  # The port for web browsers, such as 8080. It needs the `web` extra.
  web_port: 0

  # Whether the web port has a public page of scores, at /scores.
  web_scores: true

  # Your other sites, such as ['https://bbs.example.org']. They may show the
  # web page in a frame, or through a proxy that changes the Host header.
  web_origins: []

  # A certificate, as a PEM file. With one, the web port speaks HTTPS.
  web_certificate: ''

  # The certificate's private key, as a PEM file, unless it is in that file.
  web_key: ''

  # Your own proxies, such as nginx, as addresses or ranges: [127.0.0.1,
  # '::1']. Only these are believed about a caller's address, by
  # X-Forwarded-For on the web and by the PROXY protocol elsewhere.
  trusted_proxies: []

  # Whether SSH also offers the weaker CBC ciphers, for old BBS terminals.
  ssh_cbc_ciphers: false

  # Whether a stranger may make an account.
  sign_up: true

  # Whether a stranger may play as `guest`, without an account.
  guests: true

  # The longest call, in minutes. 0 is no limit.
  call_minutes: 0

  # The most callers who may be signed in at once.
  max_callers: 1000

  # The most connections that have not signed in yet. One more drops the
  # oldest from the busiest address, and silent ones go first.
  max_signing_in: 200

  # The most connections from one address. Listed boards are exempt over
  # RLogin.
  connections_per_address: 10

  # The seconds that a connection may go without typing while it signs in.
  # However steadily it types, it has five times this in all.
  sign_in_seconds: 60

  # The tries that a connection has to sign in.
  sign_in_attempts: 3

  # The most wrong passwords from one address in ten minutes.
  failed_sign_ins_per_address: 10

  # The most new accounts from one address in a day.
  new_accounts_per_address: 5

  # A connection is dropped if it sends more than this many bytes at once.
  input_burst_bytes: 8192

  # A connection is dropped if it keeps sending faster than this.
  input_bytes_per_second: 2048

  # The longest telnet sub-negotiation or RLogin greeting, in bytes.
  negotiation_bytes: 256

  # A connection is dropped if it leaves this many bytes of our output unread.
  output_queue_bytes: 262144

  # The boards that may send callers by RLogin. There are none at first, and
  # the entry below is an example, which needs `boards:` above it. `tag` is
  # shown beside that board's players. `address` may be a range or a list.
  # `name_field` says which RLogin field holds the caller's name: first for a
  # Synchronet gateway, and otherwise usually second. `secret` is optional,
  # and the board sends it in the other field.
  boards:
    #- tag: OWL
    #  address: 192.0.2.7
    #  name_field: second
    #  secret: 'choose your own'
