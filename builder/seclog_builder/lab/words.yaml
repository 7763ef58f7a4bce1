# What `word()` draws from.
nouns: [
  agenda, annex, archive, audit, backlog, badge, banner, baseline, batch, billing, brochure, budget,
  bulletin, cargo, catalog, charter, checklist, claims, contract, courier, customs, dealer, depot,
  digest, dispatch, docket, draft, estimate, expenses, fleet, forecast, freight, gallery, handbook,
  harbor, intake, inventory, invoice, journal, kiosk, launch, lease, ledger, manifest, margin,
  memo, metrics, minutes, notice, onboarding, outline, pallet, parcel, payroll, permit, pilot,
  pipeline, policy, portfolio, pricing, proposal, quarter, quota, rebate, receipt, refund, region,
  renewal, retail, review, roadmap, roster, royalty, sample, schedule, season, shipment, signage,
  sprint, statement, stock, summary, supplier, survey, tariff, tender, ticket, timesheet, training,
  transit, travel, upkeep, vendor, venue, voucher, warranty, webinar, workshop,
]
# Each client machine keeps one, whoever uses it.
user_agents:
  - Mozilla/5.0 (Windows NT 10.0) Firefox/128.0
  - Mozilla/5.0 (X11; Linux) Chrome/126.0
  - Mozilla/5.0 (Macintosh) Safari/605.1
  - curl/7.88.1
  - python-requests/2.31.0
  - Go-http-client/1.1
  - okhttp/4.12.0
