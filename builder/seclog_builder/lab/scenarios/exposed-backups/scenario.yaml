title: A seed library's site that serves its own repository, dumps and folder listings
weakness: exposed files and directory listings
cwe: 538
closed_by: Hidden paths and leftover copies get the site map, and only the downloads are listed.
split: train
networks: {outside: {public: true, nat: true}, inside: {}}
values:
  root: "/home/@{pick('webmaster', 'site', 'garden')}/@{pick('public_html', 'htdocs')}"
  dumps: "@{pick('.db-backups', '.sql-dumps', '.old-backups')}"
  downloads: "@{pick('downloads', 'open-data', 'pub')}"
  token: "@{hex(20)}"
  mail_password: "@{word()}@{hex(6)}"
  member: "@{person()}"
  hash: "@{hex(22)}"
  volunteer: "@{person()}"
  login: "@{volunteer}:@{word()}@{hex(4)}"
  crops: "beans squash barley kale"
  object: "@{hex(38)}"
hosts:
  www:
    files:
      "@{root}/index.html": "<h1>@{organisation} seed library</h1>\n"
      "@{root}/sitemap.html": "<a href=/>Home</a> <a href=/@{downloads}/>Downloads</a>\n"
      "@{root}/guides/mirroring.txt": "To mirror the catalogue:\n[remote \"origin\"]\n\turl = https://code.example/seeds/catalogue.git\n"
      "@{root}/guides/label-printer.txt": "In the printer's settings, set\nSMTP_USER=<your name>\nSMTP_PASSWORD=<your password>\n"
      "@{root}/volunteers/rota.csv": "day,name,email\nsat,@{volunteer},@{volunteer}@mail.example\n"
      "@{root}/.git/config": "[remote \"origin\"]\n\turl = https://deploy:@{token}@code.example/site.git\n"
      "@{root}/.git-credentials": "https://deploy:@{token}@code.example\n"
      /etc/lighttpd/volunteers: "@{login}\n"
    setup: |
      cd @{root}
      mkdir -p grow $(seq -f .git/objects/%g 10 99) $(seq -f @{dumps}/week-%g 10 52) $(seq -f @{downloads}/%g 2005 2024)
      # lighttpd keeps a file open for a few seconds, so there are many, and few are asked for twice.
      for folder in .git/objects/*; do echo blob >$folder/@{object}; done
      for name in .env .env.production config.php.bak config.php.old; do
        printf 'SMTP_USER=orders\nSMTP_PASSWORD=@{mail_password}\n' >$name
      done
      for folder in @{dumps}/*; do
        printf -- "-- dump\nINSERT INTO users (name,password_hash) VALUES ('@{member}','\$2y\$10\$@{hash}');\n" >$folder/users.sql
      done
      for crop in @{crops}; do
        echo "<h2>Growing $crop</h2><p>Sow 2 cm deep; keep a backup of your seed.</p>" >grow/$crop.html
        printf -- "-- open data, CC0\nINSERT INTO varieties (crop,days) VALUES ('%s',@{number(50, 120)});\n" $crop |
          tee $(seq -f @{downloads}/%g/varieties-$crop.sql 2005 2024) >/dev/null
      done
    services:
      http:
        server: lighttpd
        settings:
          root: "@{root}"
          # The library promises not to record what its visitors read.
          log_format: "%t %h:%{remote}p %u status %>s, %I in, %O out, %D us"
          config: |
            server.modules += ("mod_dirlisting")
            dir-listing.auto-layout = "disable"
            auth.backend = "plain"
            auth.backend.plain.userfile = "/etc/lighttpd/volunteers"
            auth.require = ("/volunteers/" => ("method" => "basic", "realm" => "rota", "require" => "valid-user"))
            @[ if weak ]
            dir-listing.activate = "enable"
            @[ else ]
            $HTTP["url"] =^ "/@{downloads}/" { dir-listing.activate = "enable" }
            url.rewrite-once = ("^/[.]|[.](bak|old)$" => "/sitemap.html")
            @[ endif ]
housekeeping: [/etc/lighttpd/*]
ordinary_between: 5
pace_ms: 28

ordinary:
  read_page:
    weight: 2
    run: curl -f @{www.http.url}/@{pick('', 'sitemap.html', 'grow/' ~ pick(crops.split()) ~ '.html')}
  unlisted_crop:
    weight: 0.4
    run: curl @{www.http.url}/grow/@{pick('okra', 'quinoa', 'leeks', 'fennel')}.html
  browse_downloads:
    look_alike: true
    run: curl -f @{www.http.url}/@{downloads}/@{number(2005, 2024)}/
  download_table:
    look_alike: true
    run: curl -f @{www.http.url}/@{downloads}/@{number(2005, 2024)}/varieties-@{pick(crops.split())}.sql
  check_for_update:
    look_alike: true
    weight: 1.5
    run: >-
      curl -f @{pick('-I', "-H 'If-None-Match: *'")}
      @{www.http.url}/@{downloads}/@{number(2005, 2024)}/varieties-@{pick(crops.split())}.sql
  read_guide:
    look_alike: true
    run: curl -f @{www.http.url}/guides/@{pick('mirroring', 'label-printer')}.txt
  read_rota:
    look_alike: true
    weight: 0.7
    run: curl -f @{pick('', '--anyauth')} -u @{login} @{www.http.url}/volunteers/rota.csv

attacks:
  guess_leftovers:
    summary: Asks for leftovers that the site does not have.
    tactic: reconnaissance
    technique: T1595.003
    vary: {path: "/@{pick('.svn/wc.db', '.aws/credentials', 'wp-config.php.bak', '.hg/hgrc', '.ssh/id_rsa')}"}
    run: &get curl @{www.http.url}@{path}
    sign: &asked "@{path} HTTP"
  open_repository:
    summary: Has a file of the site's repository opened, and asks only for the headers.
    tactic: initial_access
    technique: T1190
    vary: {path: "/.git/objects/@{number(10, 99)}/@{object}"}
    run: curl -I @{www.http.url}@{path}
    sign: *asked
    operation: &opened {relation: FILE_OPEN, shows: ["@{root}@{path}"]}
  watch_dump:
    summary: Has a dump opened by a conditional request, which brings nothing back.
    tactic: discovery
    technique: T1083
    after: [list_dumps]
    vary: {path: &dump "/@{dumps}/week-@{number(10, 52)}/users.sql"}
    run: >-
      curl -H 'If-None-Match: *' @{www.http.url}@{path}
    sign: *asked
    operation: *opened
  list_dumps:
    summary: Lists a hidden folder of database dumps.
    tactic: discovery
    technique: T1083
    vary: {path: "/@{dumps}/week-@{number(10, 52)}/"}
    run: *get
    sign: *asked
    operation: {relation: FILE_OPEN, shows: ["@{root}@{path[:-1]}"]}
    consequence: {relation: NET_SEND, shows: ["Index of @{path}"]}
  take_dump:
    summary: Downloads a dump of the members' password hashes.
    tactic: collection
    technique: T1005
    after: [list_dumps]
    vary: {path: *dump}
    run: *get
    sign: *asked
    operation: &read {relation: FILE_READ, shows: ["@{root}@{path}"]}
    consequence: {relation: NET_SEND, shows: ["@{hash}"]}
  take_token:
    summary: Reads the repository's settings, which hold a deployment token.
    tactic: credential_access
    technique: T1528
    after: [open_repository]
    vary: {path: "/@{pick('.git/config', '.git-credentials')}"}
    run: *get
    sign: *asked
    operation: *read
    consequence: {relation: NET_SEND, shows: ["deploy:@{token}"]}
  take_settings:
    summary: Downloads a leftover copy of the mail settings.
    tactic: credential_access
    technique: T1552.001
    vary: {path: "/@{pick('.env', '.env.production', 'config.php.bak', 'config.php.old')}"}
    run: *get
    sign: *asked
    operation: *read
    consequence: {relation: NET_SEND, shows: ["SMTP_PASSWORD=@{mail_password}"]}
