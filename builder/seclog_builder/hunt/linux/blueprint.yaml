# The numbers behind a Linux campaign. A pair is a range, both ends included.
campaigns: 8
start: 2026-01-14T09:00:00Z
minutes: 180
events: [76000, 82000]

# The most scenarios whose hosts one organisation runs.
services: 36
# Every nth scenario also runs a twin with its weakness closed, attacked or not.
twin_every: 3
# The standard deviation of the logarithm of a service's share of the activity.
unevenness: 0.8
# The share of a service's kinds of ordinary action that happen in one burst only, as an attack does.
seldom_share: 0.3
# The addresses of clients on the internet, and those that one service sees from any one network.
public_clients: 60
clients_of_a_service: 6

intrusions: [3, 4]
# Attackers try each attack in more variants until the first share is reached. The background grows
# if the second is passed.
malicious_share: [0.0105, 0.045]
# The attacks that an intruder tries on a closed twin before turning to the open host.
attacks_on_a_twin: 3

# A visit is one client's bursts, each of which is one kind of action. An intrusion is a visit too.
bursts_in_a_visit: [4, 11]
actions_in_a_burst: [1, 4]
seconds_between_bursts: [40, 720]
seconds_between_actions: [2, 30]

briefing: >-
  You are a threat hunter. The database holds about three hours of logs from one organisation's
  Linux servers: system calls (Channel `audit`), the servers' own log lines (`application`) and
  packets (`network`). Threat intelligence says that organisations like it are being targeted, but
  no alert has been raised: there may be several intrusions, or none. Find the events that attackers
  caused, and submit the exact TimeCreated value of each. Customers, staff and their tools use the
  same services, often from the same addresses, and reporting their activity counts against you.
