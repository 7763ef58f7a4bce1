# Words from which a campaign's network is named.
organisations: [
  alderbay, arkwell, barrowgate, bellmoor, brightfen, calloway, castlemere, cedarridge, corvane,
  dalesworth, denholt, eastvale, elmstead, fairhollow, fennwick, galloway, greystoke, halvard,
  harrowby, inglewood, juniperco, kestrelia, kingsmere, larkfield, lindmark, marlowe, millbrace,
  norhaven, northwick, oakhurst, orvella, penhallow, quarrytech, redfern, rookwood, saltmarsh,
  selwyn, tamarack, thornbury, upwell, valemont, westbrook, whitlock, yarrowby,
]
suffixes: [local, internal, lan, corp]
sites: [ams, atl, ber, bos, chi, den, dub, hq, lon, mad, nyc, osl, par, sea, syd, tor]
surnames: [
  abbott, acosta, adeyemi, akhtar, alvarez, andersen, baptiste, barlow, bauer, becker, bianchi,
  brennan, brooks, castillo, chandra, chavez, choi, clarke, costa, dalton, delgado, dubois, duffy,
  eriksen, farouk, ferreira, fischer, fleming, fontaine, garner, greco, gupta, haddad, hansen,
  hayes, herrera, hoang, holm, ibrahim, iqbal, ivanov, jansen, jimenez, kaplan, kaur, keller,
  khalil, kowalski, larsen, laurent, lindgren, lowry, madsen, malik, marino, mbeki, medina, meyer,
  moreau, murphy, nakamura, navarro, nguyen, novak, nowak, okafor, olsen, ortega, osei, patel,
  pereira, petrov, quinn, rahman, ramos, reyes, ricci, romano, russo, sandhu, santos, sato,
  schmidt, silva, singh, soto, suzuki, tanaka, torres, tran, varga, vega, vogel, walsh, weber,
  wong, yamada, yilmaz, young, zhang,
]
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
