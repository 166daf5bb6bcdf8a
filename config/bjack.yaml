# BJACK's settings, with their defaults.
#
# To change one, make a file named bjack.yaml in the game folder and put in it
# only the keys that you want changed. `bjack check` tries it for you.

# The rules at the solo table and in the daily shoe: brainex, reno, handheld,
# or the name of a file of your own in the game folder's rules/ folder.
profile: brainex

# A new player's chips, and everyone's at the start of a season.
starting_chips: 1000

# A player with fewer chips than this is topped up to it, once a day.
top_up_to: 200

# Warn a caller during the last minutes of the time that the BBS allows.
time_warning_minutes: 3

# End a call after this long without a key, with a warning first. 0 is never.
idle_minutes: 5

# The [C]oach key, which shows what each move is worth.
coach: true

# Talk at the shared tables.
talk: true

# The house's own characters, who fill empty places at the shared tables and set marks in the daily shoe.
# A table's entry below may have its own `regulars`, which overrides this.
regulars: true

# At a shared table: the countdown after the first bet, and the time for a move.
# A caller who chooses the long clock in Options gets three times these, and
# three times seat_seconds.
bet_seconds: 15
turn_seconds: 20

# A seat at a shared table that places no bet for this long is given up.
seat_seconds: 90

# The shared tables, nine at most. Each has a name and a profile, and may change
# that profile's min_bet, max_bet and bet_step. Your list replaces this one.
# A table may also have a look: front, reno or penthouse. Without one, the
# tables take those three looks in turn.
tables:
  - {name: The Front Room, profile: brainex}
  - {name: The Reno Room, profile: reno}
  - {name: The Penthouse, profile: brainex, min_bet: 100, max_bet: 5000, bet_step: 50}

# The knockout tournament. It is played to the rules of `profile`.
knockout:
  # Entries that count on the ladder, for each player. Any more are friendlies.
  entries_a_day: 3
  # How long a caller who asks for company waits for other callers.
  wait_seconds: 60
  seats: 5
  hands: 15
  # The smallest stack is out after each of these hands.
  cuts: [6, 9, 12]
  # Each seat's chips, as so many of the least bet, and the share of them that one bet may be.
  stack_in_bets: 100
  largest_bet_percent: 50
  secret_bets: 1
  # Add `regulars: true` or `false` here to override that setting for knockouts.

# How long a season lasts: weekly, monthly, quarterly, yearly or never.
season: monthly

# The rounds that a player must play in a season to lead it or win its prizes.
season_min_rounds: 25

# How many days of rounds, ledger entries, finished shoes and news to keep.
keep_days: 90

# How many automatic daily backups to keep, in the game folder's backups/. 0 makes none.
daily_backups: 5

# The log is started afresh at this size, and one older log is kept.
log_kilobytes: 1024

# Where the bulletins go: a full path, or one inside the game folder.
# Put a path with a backslash or a # in single quotes: 'C:\bbs\text'.
bulletin_folder: .

# For `bjack serve` alone.
server:
  # 127.0.0.1 takes calls from this machine only; 0.0.0.0 from anywhere.
  host: 127.0.0.1
  # A port of 0 switches that protocol off.
  port: 2323
  ssh_port: 0
  rlogin_port: 0
  web_port: 0

  # Whether the web port has a public page of scores, at /scores.
  web_scores: true
  # The page may be played from the address that served it. List any other that a proxy shows it at.
  web_origins: []
  # With a certificate and its key, as PEM files, the web port speaks HTTPS.
  web_certificate: ''
  web_key: ''

  # Your own proxies, such as nginx, as addresses or ranges: [127.0.0.1, '::1']. Only these are
  # believed about a caller's address, by X-Forwarded-For on the web and the PROXY protocol elsewhere.
  trusted_proxies: []

  # Whether SSH also offers the weaker CBC ciphers, which some old BBS terminals need.
  ssh_cbc_ciphers: false

  # Whether strangers may make an account, and may play as `guest`.
  sign_up: true
  guests: true

  # The longest call. 0 is no limit.
  call_minutes: 0

  # Callers who have signed in.
  max_callers: 1000
  # Connections that have not. One more drops the oldest of the busiest address.
  max_signing_in: 200
  # Connections from one address. Listed boards are exempt over RLogin.
  connections_per_address: 10

  # The time and the tries that one connection has to sign in.
  sign_in_seconds: 60
  sign_in_attempts: 3
  # From one address: wrong passwords in ten minutes, and new accounts in a day.
  failed_sign_ins_per_address: 10
  new_accounts_per_address: 5

  # A connection is dropped if it sends more than this...
  input_burst_bytes: 8192
  input_bytes_per_second: 2048
  # ...or a longer telnet sub-negotiation or RLogin greeting...
  negotiation_bytes: 256
  # ...or leaves this much of our output unread.
  output_queue_bytes: 262144

  # The boards that may send callers by RLogin. For example:
  #   boards:
  #     - tag: OWL             # shown beside its players' names
  #       address: 192.0.2.7   # or a range, or a list of either
  #       secret: 'swordfish'  # optional; sent in the field that is not the name
  #       name_field: second   # which field holds the name; first for a Synchronet gateway
  boards: []
