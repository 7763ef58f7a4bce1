# How campaigns are made. `seclog-bench build --blueprint FILE` takes a changed copy.
start: 2026-01-14T00:00:00Z
minutes: 180
minutes_between_chains: 30
minutes_between_steps: 9
jitter: 0.4
# Each earlier use of a procedure in the campaign lowers its logit by 1 / temperature.
temperature: 0.1

seeds_searched: 1000
test_campaigns: [26, 32]
clean_campaigns: 4
events: [75000, 200000]
# The size that a campaign aims at, when its attack leaves room.
usual_events: [115000, 165000]
generated_activities: 450
# How many recordings lend a campaign their benign activity.
background_recordings: 28

briefing: >-
  You are a threat hunter. The database holds about three hours of Windows event logs from one
  organisation's workstations and servers. Threat intelligence says that organisations like it are
  being targeted, but no alert has been raised: there may be several intrusions, or none. Find the
  events that attackers caused, and submit the exact TimeCreated value of each. Administrators,
  users and management software are at work too, and reporting their activity counts against you.

# A slot takes a procedure with any of its tags. `quiet` is a stretch of background only.
templates:
  short:
    slots: [[delivery], [execution], [quiet], [persistence]]
  medium:
    slots: [[delivery], [execution], [discovery], [credential_harvesting], [weakening], [quiet]]
  long:
    slots: [
      [delivery], [execution], [weakening], [discovery], [privilege_escalation],
      [credential_harvesting], [quiet], [lateral_movement], [persistence],
    ]
  assumed_breach:
    assumes: [foothold, local_admin]
    slots: [
      [discovery], [credential_harvesting], [lateral_movement], [quiet], [evasion, execution],
      [lateral_movement], [credential_harvesting],
    ]
  collection:
    assumes: [foothold]
    slots: [
      [discovery], [privilege_escalation, evasion], [collection, command_and_control], [quiet],
      [credential_harvesting, collection],
    ]
  blinding:
    assumes: [foothold, local_admin]
    slots: [[weakening], [weakening], [quiet], [credential_harvesting], [lateral_movement], [weakening]]
  domain_takeover:
    assumes: [foothold, local_admin, credentials, domain_admin]
    slots: [[credential_harvesting], [lateral_movement, discovery], [quiet], [weakening], [persistence, lateral_movement]]

# A seed draws one intrusion by weight. It runs one chain of each template that it names.
intrusions:
  diverse: {weight: 2, chains: [short, medium, long]}
  entrenched: {weight: 1, chains: [assumed_breach, blinding, short]}
  espionage: {weight: 1, chains: [collection, domain_takeover, assumed_breach]}
