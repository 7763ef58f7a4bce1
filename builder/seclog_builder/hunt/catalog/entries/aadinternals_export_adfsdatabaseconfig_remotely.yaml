title: AD FS configuration exported over HTTP with a forged ticket
summary: >-
  From another machine, the attacker poses as the AD FS service account with a Kerberos ticket made
  from its hash, and asks the federation server's policy store service for the configuration, which
  holds the encrypted token-signing certificates. Only the server's logs were recorded.
labelled_by: model
tags: [credential_harvesting, collection]
requires: [foothold, credentials]
host_address: 192.168.2.6
target: ADFS01
target_user: adfsadmin

steps:
  - name: Authenticate to the policy store as the service account
    summary: >-
      A machine outside the farm connects to port 80. The Kerberos logon that follows has the
      service account's SID under another name and a foreign domain, and AD FS accepts
      a secure conversation token for that account.
    tactic: credential_access
    techniques: [T1558.002, T1552.004]
    severity: high
    evidence:
      - match: {EventID: 5156, SourceAddress: 192.168.2.6, DestPort: 80}
      - match: {EventID: 3, SourceIp: 192.168.2.6, DestinationPort: 80}
      - match: {EventID: 4624, TargetLogonId: '0x1865b632'}
      - match: {EventID: [412, 501], Message|contains: d7a4f8d5-840b-44c6-93e5-bcafcb30f495}

harness:
  - match: {EventID: 24}
    reason: The operator copies text in a console on the server, before and after the attack from the other machine.

entities:
  malicious_account: [svc_ADFS$]
  other_account: [adfsadmin]
