# The card's description of each config. Every column of the schemas needs a line.
windows:
  row: a window of evidence from our lab
  columns: &windows
    sample_id: An opaque id.
    messages: The chat prompt, as `role` and `content`.
    evidence: The window's audit, application and network evidence, as JSON text.
    stage: "The answer: `preparation`, `execution`, `result` or `stage_unclosed`."
references:
  row: what is hidden from the model for a row of `windows`
  columns:
    <<: &references
      sample_id: The window's id.
      scenario: Its scenario or, where the source names none, the windows that share its container. Intervals resample these.
      tier: For the lab, how crowded the window is with look-alike activity. For the authors' windows, how well the evidence supports the label.
      pair_id: Shared by the two windows of a contrast pair, where there is one.
      reasoning_chain: The reference reasoning and the evidence it cites, as JSON text.
      conditions: The checklist of conditions behind the label, as JSON text, or null.
      labelled_by: Who or what made the label, chain and checklist.
    weakness: The scenario's class of weakness.
    tactic: The ATT&CK tactic of the attack in the window.
    technique: Its ATT&CK technique.
    origins: The recording, and each edge's raw lines and packets in it, as JSON text.
windows_216:
  row: a window from the SecLog-Bench authors' release
  columns: *windows
references_216:
  row: what is hidden from the model for a row of `windows_216`
  columns:
    <<: *references
    source_id: The sample's id in the authors' release.
    source_edge_ids: The authors' id for each edge, as JSON text.
    repeat_of: The window that this one repeats, or null.
campaigns:
  row: one hunt
  columns:
    campaign_id: An opaque id.
    platform: The operating system of the hosts.
    briefing: All that the hunter is told.
    n_events: The number of events in the campaign.
events:
  row: one log event
  columns:
    campaign_id: &campaign The campaign that the row belongs to.
    TimeCreated: "`YYYY-MM-DDTHH:MM:SS.ffffffZ`. No two events of a campaign share one."
    EventID: The event's type within its channel.
    Channel: The log that the event was written to.
    Hostname: The host that wrote it.
    raw_json: Every field of the event, as JSON text.
flags:
  row: one labelled event
  columns:
    campaign_id: *campaign
    timestamp: &timestamp The event's `TimeCreated`.
    verdict: "`malicious`, or `neutral`: no credit and no penalty. An event with no flag is benign."
    chain_index: &chain The chain, an intrusion, within the campaign.
    step_index: &step The step within the chain.
    narrative_steps: The steps of the procedure's narrative that the event shows.
    severity: "`low`, `medium`, `high` or `critical`."
    relevance: 1 is core, 2 supporting, 3 incidental.
    flagged_by: What flagged the event, such as a selector, a Sigma rule or lineage.
    reason: Why the event has this verdict, where the catalog gives a reason.
steps:
  row: one procedure in a campaign
  columns:
    campaign_id: *campaign
    chain_index: *chain
    step_index: *step
    template: The template that the chain follows.
    tag: The action tag of the slot that the procedure fills.
    procedure: The name of the recording.
    title: What the procedure does, in a line.
    tactics: Its ATT&CK tactics.
    techniques: Its ATT&CK techniques.
    host: The victim host.
    user: The victim user.
    narrative: The procedure's ordered narrative steps, as JSON text.
    entity_flags: The infrastructure, identities and artifacts involved, as JSON text.
    labelled_by: Who or what made the labels.
alerts:
  row: one Sigma hit, true or not
  columns:
    campaign_id: *campaign
    timestamp: *timestamp
    rule_id: The rule's id in SigmaHQ.
    title: The rule's title.
    level: The rule's level.
    author: The rule's author.
