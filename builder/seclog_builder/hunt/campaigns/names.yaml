# Words from which a campaign's network is named.
suffixes: [local, internal, lan, corp]
sites: [ams, atl, ber, bos, chi, den, dub, hq, lon, mad, nyc, osl, par, sea, syd, tor]
# For each role: how many hosts, and the codes from which one is chosen to name them.
roles:
  workstation: {count: 14, codes: [WS, PC, LT, DT, WKS]}
  domain_controller: {count: 2, codes: [DC, AD, DOM]}
  file_server: {count: 1, codes: [FS, FILE, NAS]}
  mail_server: {count: 1, codes: [EX, MAIL, MBX]}
  federation_server: {count: 1, codes: [STS, FED, SSO]}
  # These two send no logs.
  collector: {count: 1, codes: [LOG, EVT]}
  appliance: {count: 10, codes: [APP, SRV, SVC]}
