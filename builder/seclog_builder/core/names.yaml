# Words from which made-up organisations and people are named.
organisations: [
  alderbay, arkwell, barrowgate, bellmoor, brightfen, calloway, castlemere, cedarridge, corvane,
  dalesworth, denholt, eastvale, elmstead, fairhollow, fennwick, galloway, greystoke, halvard,
  harrowby, inglewood, juniperco, kestrelia, kingsmere, larkfield, lindmark, marlowe, millbrace,
  norhaven, northwick, oakhurst, orvella, penhallow, quarrytech, redfern, rookwood, saltmarsh,
  selwyn, tamarack, thornbury, upwell, valemont, westbrook, whitlock, yarrowby,
]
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
