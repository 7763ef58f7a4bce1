# The identities of the labs in which the recordings were made. Projection replaces each of them,
# in any recording. Private addresses, SIDs and GUIDs are found by their shape.
labs:
  - hosts:
      HFDC01: {role: domain_controller, addresses: [172.18.39.5]}
      ACCT001: {role: workstation, addresses: [172.18.39.100]}
      HR001: {role: workstation, addresses: [172.18.39.106]}
      IT001: {role: workstation, addresses: [172.18.39.105]}
      FILE001: {role: file_server, addresses: [172.18.39.103]}
      WECSERVER: {role: collector, addresses: [172.18.39.102]}
  - hosts:
      MORDORDC: {role: domain_controller, addresses: [172.18.38.5]}
      WORKSTATION5: {role: workstation, addresses: [172.18.39.5, 192.168.2.5]}
      WORKSTATION6: {role: workstation, addresses: [172.18.39.6]}
      WORKSTATION7: {role: workstation, addresses: [172.18.39.7]}
      WEC: {role: collector, addresses: [172.18.38.6]}
  - hosts:
      DC01: {role: domain_controller, addresses: [192.168.1.4]}
  - hosts:
      PEDRO01: {role: workstation, addresses: [192.168.56.43]}
      PEDRO-COMPUTER: {role: workstation, addresses: [192.168.56.44]}
      DESKTOP-CQF82L6: {role: workstation, addresses: [10.0.10.102]}
  - hosts:
      ADFS01: {role: federation_server, addresses: [192.168.2.5]}
  - hosts:
      MXS01: {role: mail_server, addresses: [192.168.2.5]}

domains: [azsentinel.local, blacksmith.local, mordor.local, pandalab.com, shire.com, theshire.local]

users: [
  adfsadmin, apt-simulator, dschrute, it01-pedro, lrodriguez, mmidge, mscott, nmartha, pbeesly,
  pedro, pedro-admin, pgustavo, sbeavers, wardog,
]

# The attackers' servers, which often stand only inside an encoded command.
attacker_addresses: [10.0.2.15, 10.0.10.104, 10.0.10.106, 10.10.10.5, 172.18.39.8, 192.168.56.40]

# Where operators connected from. They stay public, since Sigma's rules tell the two kinds apart.
public_addresses: [1.2.3.4, 71.114.99.41]

# Other machines, cloud resources and passwords. Each becomes random text of the same shape.
strings: [
  robertos-mbp, fios_quantum_gateway, fios-router, 28ea308e40024e60bd8b472f93eb9a96, 28ea308,
  jxwjmjathebuvbgobrmsgniv0f, mnnm03jb4u5exlkde05sxxpywh, nrogxigvtfeehmezdadgxxiord,
  sr4pnjpgxnpuphbj2tp3kni54a, tdjofgd1w33e5be00clhasu4fg, xy02pjxoadnuxctotb3ij2ly5b,
  xgq5px1vx0km, meatwntpj4q3u, wusa1lbip, robertos-macboo, Gustavo, Cyb3rWard0g, OTRWallPaper,
  ossemproject, threathunterplaybook, W1n1!19, W1n1!2019, TheckBr0wnF0x!, Beavers, Stevie,
  Martha, Norah, VB-Shared, VB-Folder,
]

# The same, as regular expressions.
patterns:
  - '(?:(?<=user=)|(?<=name=))02[a-z]{14}\b|\b0018[0-9a-f]{12}(?![0-9a-f])'  # Microsoft device ids
  - '(?<=0x)(?:ac12|c0a8)[0-9a-f]{4}\b|ac12:?2[67][0-9a-f]{2}'  # the labs' addresses in hexadecimal
  - '(?:defense|nxlog|otr|sysmon)(?=svc\b)'  # service accounts, which keep their ending
  - 'w0rd1'  # the end of a password whose start a shell mangled
  # Test payloads are named after their ATT&CK technique and their kit, which spells out the label.
  - '(?<![0-9a-z+/])T1[0-6]\d\d(?![0-9a-z+])|(?<=/)T1[0-6]\d\d(?=[./-])'
  - 'atomic|redcanary|red[- ]?team'
